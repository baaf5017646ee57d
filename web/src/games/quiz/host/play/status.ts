import { words } from "../../../../platform/i18n/language";
import { tally } from "../../parts/shares";
import { terms } from "../../parts/wording";
import { countAnswers } from "../../view";
import type { Quiz } from "../useDeskQuiz";

const text = words(
  {
    reading: "Soru okunuyor",
    right: (count: number, of: number) => `${count}/${of} doğru`,
    left: (count: number): string => (count ? `${count} soru kaldı` : "Soru kalmadı"),
  },
  {
    reading: "Reading the question",
    right: (count, of) => `${count}/${of} right`,
    left: (count) => (count === 1 ? "1 question to go" : `${count || "No"} questions to go`),
  },
);

/** The few words beside the clock. */
export function status({ phase, bill, answered, solution }: Quiz): string {
  const t = text();
  if (phase.name === "reading") return t.reading;
  if (phase.name === "question") return terms().answers(...countAnswers(answered));
  if (!solution) return terms().over;
  const { right, asked } = tally(solution);
  return phase.name === "answer" ? t.right(right, asked) : t.left(bill.questions - phase.round);
}
