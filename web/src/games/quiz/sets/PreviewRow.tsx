import { Check } from "lucide-preact";
import { language } from "../../../platform/i18n/language";
import type { Question } from "../../../protocol";
import { t } from "./locales";

/** A question with its answers, the right ones marked. */
export function PreviewRow({ number, question }: { number: number; question: Question }) {
  return (
    <li>
      <strong>{`${number}. ${question.question}`}</strong>
      {question.kind !== "choice" && <span class="desk-tag">{t(`previewRow.kinds.${question.kind}`)}</span>}
      <ul class="sets-chips">
        {answersOf(question).map(([text, right], at) => (
          <li key={at} data-right={right}>
            {right && <Check size={16} role="img" aria-label={t("previewRow.right")} />}
            {text}
          </li>
        ))}
      </ul>
      {question.explanation && <p class="desk-hint">{question.explanation}</p>}
    </li>
  );
}

function answersOf(one: Question): [text: string, right: boolean][] {
  switch (one.kind) {
    case "choice":
    case "select_all":
      return one.options.map((text, at) => [text, one.correct.some((number) => number === at + 1)]);
    case "true_false":
      return [
        [t("previewRow.true"), one.truth],
        [t("previewRow.false"), !one.truth],
      ];
    case "ordering":
      return [[one.correct.map((number) => one.options[number - 1]).join(" → "), true]];
    case "typed":
      return one.accepted.map((text) => [text, true]);
    case "estimate": {
      const amounts = [one.target, ...(one.margin ? [one.margin] : [])];
      const style = { useGrouping: false, maximumFractionDigits: 10 };
      return [
        [`${amounts.map((n) => n.toLocaleString(language.value, style)).join(" ± ")} ${one.unit}`, true],
      ];
    }
    case "poll":
      return one.options.map((text) => [text, false]);
    default:
      return [];
  }
}
