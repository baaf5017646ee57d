import { Lock } from "lucide-preact";
import { useFit } from "../../../platform/ui/useFit";
import type { Asked } from "../../../protocol";
import { Mark } from "../../../screens/player/choosing/Receipt";
import { MotifString } from "../art/MotifString";
import { Shape } from "../art/Shape";
import { t } from "../locales";
import { optionText } from "../parts/optionText";
import { Stake } from "../parts/Stake";
import { Prompt } from "./Prompt";
import { onlooking, type Turn } from "./turn";
import "./Question.css";

/** The question stays where it was read, and nothing moves under the thumb while it is open. */
export function Question(turn: Turn) {
  const { asked } = turn.quiz;
  const screen = useFit<HTMLDivElement>(asked?.text);
  if (!asked) return null;
  return (
    <div class="quiz-hand-question">
      <div class="quiz-hand-screen" ref={screen}>
        <Stake base={asked.base} />
        <div class="fit-text">
          <h1>{asked.text}</h1>
        </div>
      </div>
      {asked.options.length ? (
        <Options {...turn} asked={asked} />
      ) : (
        <div class="quiz-hand-options quiz-hand-waiting">
          <MotifString />
        </div>
      )}
      <Prompt {...turn} />
    </div>
  );
}

function Options({ asked, quiz, answer }: Turn & { asked: Asked }) {
  const barred = Boolean(answer.chosen || onlooking(quiz)) || quiz.clock?.deadline === null;
  return (
    <ul class="quiz-hand-options" aria-label={t("terms.options")} ref={useFit<HTMLUListElement>(asked)}>
      {asked.options.map((option) => {
        const { id } = option;
        const chosen = id === answer.chosen;
        return (
          <li key={id}>
            <button
              type="button"
              data-option={id}
              data-lit={chosen || !barred}
              aria-pressed={chosen}
              aria-disabled={barred}
              onClick={() => barred || answer.tap(id)}
            >
              <Shape option={id} shadow={chosen || !barred} />{" "}
              <span class="fit-text">
                <span>{optionText(option)}</span>
              </span>
              {chosen && (
                <span class="quiz-hand-seal">
                  {/* Not a tick, which would say that it is right. */}
                  {answer.pending ? <Mark chosen pending /> : <Lock size={22} aria-hidden="true" />}
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
