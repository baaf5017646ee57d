import { Check, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Shape } from "../../art/Shape";
import { Rich } from "../../formulas/Rich";
import { t as quizText } from "../../locales";
import { OptionPicture } from "../../media/OptionPicture";
import { optionText } from "../../parts/optionText";
import { inOrder, shareOf } from "../../parts/shares";
import type { KeyProps } from "../kind";
import { t } from "../locales";
import { listed } from "../wording";
import "./AnswerKey.css";

/** The right options and the player's own or, if `whole`, every option with how many chose it. */
export function AnswerKey({ asked, solution, own, whole }: KeyProps) {
  const owned = listed(own);
  const options = asked.options.filter(
    ({ id }) => whole || owned.includes(id) || solution.correct.includes(id),
  );
  return (
    <ul class="quiz-hand-key" aria-label={whole || !asked.scored ? quizText("terms.split") : t("key.right")}>
      {options.map((option) => {
        const { id } = option;
        const { right, count, percent } = shareOf(solution, id);
        const notes = [right && t("key.right"), owned.includes(id) && t("key.own")]
          .filter(Boolean)
          .join(" · ");
        return (
          <li key={id} data-option={id} data-right={right}>
            <Shape option={id} shadow={right} />
            <OptionPicture option={option} />
            <span>
              {notes && <small>{notes}</small>} <Rich text={optionText(option)} />
            </span>{" "}
            {right && <Check size={20} strokeWidth={3.5} aria-hidden="true" />}
            {whole && <b>{count}</b>}
            {whole && <i style={{ "--share": percent / 100 }} />}
          </li>
        );
      })}
    </ul>
  );
}

/** Every option in its place, and whether the player put it there. */
export function OrderKey({ asked, solution, own }: KeyProps) {
  return (
    <ol class="quiz-hand-key" aria-label={t("key.order")}>
      {inOrder(asked, solution).map((option, place) => {
        const put = listed(own).indexOf(option.id);
        const missed = put >= 0 && put !== place;
        return (
          <li key={option.id} data-option={option.id} data-right={!missed}>
            <b>{place + 1}</b>
            <OptionPicture option={option} />
            <span>
              <Rich text={optionText(option)} /> {missed && <small>{t("key.put", { place: put + 1 })}</small>}
            </span>
            {put === place && <Check size={20} strokeWidth={3.5} aria-hidden="true" />}
            {missed && <X size={20} strokeWidth={3.5} aria-hidden="true" />}
          </li>
        );
      })}
    </ol>
  );
}

/** Results that are no options, each under its name. The first stands out, and any without a value is left out. */
export function Facts({ facts }: { facts: [name: string, value: ComponentChildren][] }) {
  return (
    <ul class="quiz-hand-key quiz-facts">
      {facts.map(
        ([name, value], place) =>
          value && (
            <li key={name} data-right={place === 0}>
              <span>
                <small>{name}</small> {value}
              </span>
            </li>
          ),
      )}
    </ul>
  );
}
