import { Check } from "lucide-preact";
import type { Asked, OptionId, Solution } from "../../../protocol";
import { Shape } from "../art/Shape";
import { t as quizText } from "../locales";
import { optionText } from "../parts/optionText";
import { shareOf } from "../parts/shares";
import { t } from "./locales";
import "./AnswerKey.css";

interface Props {
  asked: Asked;
  solution: Solution;
  own: OptionId | undefined;
  /** Every option, with how many chose it. Otherwise only the right ones and the player's own. */
  whole: boolean;
}

export function AnswerKey({ asked, solution, own, whole }: Props) {
  const options = asked.options.filter(({ id }) => whole || id === own || solution.correct.includes(id));
  return (
    <>
      {whole && <p class="quiz-hand-why">{asked.text}</p>}
      <ul class="quiz-hand-key" aria-label={whole ? quizText("terms.split") : t("answerKey.key")}>
        {options.map((option) => {
          const { id } = option;
          const { right, count, percent } = shareOf(solution, id);
          const notes = [right && t("answerKey.key"), id === own && t("answerKey.own")]
            .filter(Boolean)
            .join(" · ");
          return (
            <li key={id} data-option={id} data-right={right}>
              <Shape option={id} shadow={right} />
              <span>
                {notes && <small>{notes}</small>} {optionText(option)}
              </span>{" "}
              {right && <Check size={20} strokeWidth={3.5} aria-hidden="true" />}
              {whole && <b>{count}</b>}
              {whole && <i style={{ "--share": percent / 100 }} />}
            </li>
          );
        })}
      </ul>
      {solution.explanation && <p class="quiz-hand-why muted">{solution.explanation}</p>}
    </>
  );
}
