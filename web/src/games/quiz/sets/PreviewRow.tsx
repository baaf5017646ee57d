import { Check } from "lucide-preact";
import type { Question } from "../../../protocol";
import { Rich } from "../formulas/Rich";
import { kindOf } from "../kinds";
import { kindName } from "../kinds/wording";
import { cardOf } from "./draft";
import { t } from "./locales";
import "./sets.css";

/** A question of any kind in a list: its text, its answers with the right ones marked, and its explanation. */
export function PreviewRow({ question, number }: { question: Question; number: number }) {
  const { gist, unannounced } = kindOf(question);
  return (
    <li>
      <strong>
        {`${number}. `}
        <Rich text={question.question} />
      </strong>
      {!unannounced && <span class="desk-tag">{kindName(question)}</span>}
      <ul class="sets-chips">
        {gist(cardOf(question)).map(({ text, right }, place) => (
          <li key={place} data-right={right}>
            {right && <Check size={16} role="img" aria-label={t("cardHead.right")} />}
            <span>
              <Rich text={text} />
            </span>
          </li>
        ))}
      </ul>
      {question.explanation && (
        <p class="desk-hint">
          <Rich text={question.explanation} />
        </p>
      )}
    </li>
  );
}
