import { language } from "../../../platform/i18n/language";
import type { QuizView, Solution } from "../../../protocol";
import { t } from "../locales";

export const LAST_SECONDS = 5;

export const figure = (count: number) => count.toLocaleString(language.value);

/** What a question did to a Survival. */
export const tollOf = ({ reprieve, out }: Solution) =>
  reprieve ? t("terms.reprieve") : t("terms.fallen", { count: out });

/** Where the quiz is. A slide has no number. */
export function placeOf({ phase, bill }: Pick<QuizView, "phase" | "bill">): string {
  if (!phase || !bill || phase.name === "lobby" || phase.name === "slide")
    return bill?.title ?? t("terms.quiz");
  return phase.name === "final"
    ? t("terms.over")
    : t("terms.question", { round: phase.round, of: bill.questions });
}

/** Why there is no podium. */
export const withoutWinners = (bill: QuizView["bill"]) =>
  bill?.scored ? t("terms.scoreless") : t("terms.thanks");
