import { Check, CheckCheck, Plus, X } from "lucide-preact";
import { Action } from "../../../../screens/host/controls/Action";
import { useDesk } from "../../../../screens/host/useDesk";
import { MOST_APPROVED_AT_ONCE } from "../../constants";
import { t } from "../locales";
import { useDeskQuiz } from "../useDeskQuiz";
import { type Group, groupsOf } from "./reviewing";
import "./Review.css";

/** What guests wrote, for the host to let stand: spellings that would score, or words for the TV. */
export function Review() {
  const desk = useDesk();
  const quiz = useDeskQuiz();
  const groups = groupsOf(quiz);
  if (!groups.length) return null;
  const of = quiz.asked?.scored ? "spellings" : "words";
  // Spellings come all at once, so sorting them moves nothing.
  if (of === "spellings") groups.sort((one, other) => other.count - one.count);
  const waiting = groups.filter(({ state }) => state === "waiting");

  async function approve(chosen: Group[], approved: boolean) {
    for (let from = 0; from < chosen.length; from += MOST_APPROVED_AT_ONCE) {
      const texts = chosen.slice(from, from + MOST_APPROVED_AT_ONCE).map(({ text }) => text);
      if (!(await desk.send({ type: "approve_texts", round: quiz.phase.round, texts, approved }))) return;
    }
  }

  return (
    <section class="desk-card" aria-label={t(`review.${of}.title`)}>
      <h2>{t(`review.${of}.title`)}</h2>
      <p class="desk-hint">{t(`review.${of}.hint`)}</p>
      {of === "words" && (
        <Action
          icon={CheckCheck}
          label={t("review.all", { count: waiting.length })}
          disabled={!waiting.length}
          onClick={() => approve(waiting, true)}
        />
      )}
      <ul class="quiz-desk-review">
        {groups.map((group) => {
          const { id, text, count, state } = group;
          const Icon = state === "approved" ? Check : Plus;
          return (
            <li key={id} data-state={state === "refused" && of === "spellings" ? "waiting" : state}>
              <button
                type="button"
                aria-pressed={state === "approved"}
                onClick={() => approve([group], state !== "approved")}
              >
                <Icon size={18} strokeWidth={3} aria-hidden="true" />
                <bdi>{text}</bdi> {count > 1 && <small>{`×${count}`}</small>}
              </button>
              {of === "words" && (
                <button
                  type="button"
                  aria-label={t("review.refuse", { text })}
                  aria-pressed={state === "refused"}
                  onClick={() => approve([group], false)}
                >
                  <X size={18} aria-hidden="true" />
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
