import { Check } from "lucide-preact";
import type { Asked, Option, Solution } from "../../../../protocol";
import { Shape } from "../../art/Shape";
import { optionText } from "../../parts/optionText";
import { shareOf } from "../../parts/shares";
import { t } from "../locales";
import "./QuestionCard.css";

/** The question with its options and, once it has closed, how the room split. */
export function QuestionCard({
  asked,
  solution,
  first,
}: {
  asked: Asked;
  solution?: Solution;
  first: boolean;
}) {
  return (
    <section class="desk-card" aria-label={t("questionCard.title")}>
      <p class="quiz-desk-question">{asked.text}</p>
      <ul class="desk-rows">
        {asked.options.map((option) => (
          <OptionRow key={option.id} option={option} solution={solution} />
        ))}
      </ul>
      {first && !solution && <p class="desk-hint">{t("questionCard.sealed")}</p>}
      {solution && solution.silent > 0 && (
        <p class="desk-hint">{t("questionCard.silent", { count: solution.silent })}</p>
      )}
      {solution?.explanation && (
        <p class="quiz-desk-explanation">
          <strong>{t("questionCard.explanation")}</strong> {solution.explanation}
        </p>
      )}
    </section>
  );
}

function OptionRow({ option, solution }: { option: Option; solution?: Solution }) {
  const { id } = option;
  const share = solution && shareOf(solution, id);
  const right = share?.right;
  return (
    <li class="desk-row quiz-desk-option" data-option={id} data-right={right}>
      <Shape option={id} /> <span class="desk-grow">{optionText(option)}</span>{" "}
      {right && <Check size={22} strokeWidth={3} role="img" aria-label={t("questionCard.right")} />}
      {share && (
        <>
          <strong>{share.count}</strong>
          <span class="quiz-desk-share" style={{ transform: `scaleX(${share.percent / 100})` }} />
        </>
      )}
    </li>
  );
}
