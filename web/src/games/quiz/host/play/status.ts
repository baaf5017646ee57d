import { t as quizText } from "../../locales";
import { tally } from "../../parts/shares";
import { countAnswers } from "../../view";
import { t } from "../locales";
import type { Quiz } from "../useDeskQuiz";

/** The few words beside the clock. */
export function status({ phase, bill, asked: posed, answered, solution }: Quiz): string {
  if (phase.name === "reading") return t("status.reading");
  if (phase.name === "slide") return t("playTab.phases.slide");
  const [given, expected] = countAnswers(answered);
  if (phase.name === "question") return quizText("terms.answers", { given, expected });
  if (!solution) return quizText("terms.over");
  const { right, asked } = tally(solution);
  if (!posed?.scored) return quizText("terms.answers", { given: solution.answers, expected: asked });
  return phase.name === "answer"
    ? t("status.right", { count: right, of: asked })
    : t("status.left", { count: bill.questions - phase.round });
}
