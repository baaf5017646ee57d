import { Check } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import type { Asked, OptionId, Solution } from "../../../protocol";
import { Shape } from "../art/Shape";
import { shareOf } from "../parts/shares";
import { terms } from "../parts/wording";
import "./AnswerKey.css";

const texts = words(
  { key: "Doğru cevap", own: "Senin cevabın" },
  { key: "The right answer", own: "Your answer" },
);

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
      <ul class="quiz-hand-key" aria-label={whole ? terms().split : texts().key}>
        {options.map(({ id, text }) => {
          const { right, count, percent } = shareOf(solution, id);
          const notes = [right && texts().key, id === own && texts().own].filter(Boolean).join(" · ");
          return (
            <li key={id} data-option={id} data-right={right}>
              <Shape option={id} shadow={right} />
              <span>
                {notes && <small>{notes}</small>} {text}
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
