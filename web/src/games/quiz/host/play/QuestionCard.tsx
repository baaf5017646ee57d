import { Check } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import type { Asked, Option, Solution } from "../../../../protocol";
import { Shape } from "../../art/Shape";
import { shareOf } from "../../parts/shares";

const text = words(
  {
    title: "Soru",
    right: "Doğru",
    silent: (count: number) => `${count} kişi cevap vermedi.`,
    sealed: "Doğru cevap, soru kapanana kadar sunucuda kalır; bu ekran da bilmez.",
    explanation: "Açıklama",
  },
  {
    title: "Question",
    right: "Right",
    silent: (count) => `${count} did not answer.`,
    sealed: "The answer stays on the server until the question closes. This screen does not know it either.",
    explanation: "Explanation",
  },
);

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
  const t = text();
  return (
    <section class="desk-card" aria-label={t.title}>
      <p class="quiz-desk-question">{asked.text}</p>
      <ul class="desk-rows">
        {asked.options.map((option) => (
          <OptionRow key={option.id} option={option} solution={solution} />
        ))}
      </ul>
      {first && !solution && <p class="desk-hint">{t.sealed}</p>}
      {solution && solution.silent > 0 && <p class="desk-hint">{t.silent(solution.silent)}</p>}
      {solution?.explanation && (
        <p class="quiz-desk-explanation">
          <strong>{t.explanation}</strong> {solution.explanation}
        </p>
      )}
    </section>
  );
}

function OptionRow({ option: { id, text: label }, solution }: { option: Option; solution?: Solution }) {
  const share = solution && shareOf(solution, id);
  const right = share?.right;
  return (
    <li class="desk-row quiz-desk-option" data-option={id} data-right={right}>
      <Shape option={id} /> <span class="desk-grow">{label}</span>{" "}
      {right && <Check size={22} strokeWidth={3} role="img" aria-label={text().right} />}
      {share && (
        <>
          <strong>{share.count}</strong>
          <span class="quiz-desk-share" style={{ transform: `scaleX(${share.percent / 100})` }} />
        </>
      )}
    </li>
  );
}
