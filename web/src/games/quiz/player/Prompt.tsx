import { refusalTexts } from "../../../platform/i18n/refusals";
import { shapeName } from "../art/Shape";
import { t as quizText } from "../locales";
import { countAnswers } from "../view";
import { t } from "./locales";
import { onlooking, type Turn } from "./turn";
import "./Prompt.css";

/** One line under the options: what the player should do, or what became of their tap. */
export function Prompt(turn: Turn) {
  const { quiz, answer } = turn;
  const alarming = quiz.clock?.deadline === null || Boolean(answer.refusal && !answer.chosen);
  const counted = quiz.answered && quiz.phase?.name === "question";
  const [given, expected] = countAnswers(quiz.answered);
  return (
    <div class="quiz-hand-prompt" data-alarming={alarming}>
      <p role="status">{promptOf(turn)}</p>
      {counted && <small>{quizText("terms.answers", { given, expected })}</small>}
    </div>
  );
}

function promptOf({ quiz, answer: { chosen, pending, refusal } }: Turn): string {
  if (quiz.clock?.deadline === null)
    return chosen && pending ? t("prompt.held", { shape: shapeName(chosen) }) : quizText("terms.paused");
  if (chosen) return t(`prompt.${pending ? "pending" : "received"}`, { shape: shapeName(chosen) });
  if (refusal) return refusal === "too_late" ? t("prompt.late") : refusalTexts()[refusal];
  return onlooking(quiz) ?? (quiz.phase?.name === "reading" ? quizText("terms.coming") : t("prompt.choose"));
}
