import { useDesk } from "../../../../screens/host/useDesk";
import { Rich } from "../../formulas/Rich";
import { kindOf, worded } from "../../kinds";
import type { Shown } from "../../kinds/kind";
import { QuestionPicture } from "../../media/QuestionPicture";
import { t } from "../locales";
import "./QuestionCard.css";

/** The question as its kind shows it and, once it has closed, how the room answered. */
export function QuestionCard({ asked, solution, first }: Shown & { first: boolean }) {
  const { DeskCard } = kindOf(asked);
  return (
    <section class="desk-card" aria-label={t("questionCard.title")}>
      <p class="quiz-desk-question">
        <Rich text={asked.text} />
      </p>
      <QuestionPicture picture={asked.picture} size="small" link={useDesk().link} />
      <DeskCard asked={worded(asked)} solution={solution} />
      {first && asked.scored && !solution && <p class="desk-hint">{t("questionCard.sealed")}</p>}
      {solution && solution.silent > 0 && (
        <p class="desk-hint">{t("questionCard.silent", { count: solution.silent })}</p>
      )}
      {solution?.explanation && (
        <p class="quiz-desk-explanation">
          <strong>{t("questionCard.explanation")}</strong> <Rich text={solution.explanation} />
        </p>
      )}
    </section>
  );
}
