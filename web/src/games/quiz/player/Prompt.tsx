import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Asked } from "../../../protocol";
import { comingOf, kindOf } from "../kinds";
import { instruction } from "../kinds/wording";
import { t as quizText } from "../locales";
import { countAnswers } from "../view";
import { t } from "./locales";
import { onlooking, type Turn } from "./turn";
import "./Prompt.css";

/** One line under the options: what the player should do, or what became of their tap. */
export function Prompt({ asked, ...turn }: Turn & { asked: Asked }) {
  const { quiz, answer } = turn;
  const alarming = quiz.clock?.deadline === null || Boolean(answer.refusal && answer.chosen === undefined);
  const counted = quiz.answered && quiz.phase?.name === "question";
  const [given, expected] = countAnswers(quiz.answered);
  return (
    <div class="quiz-hand-prompt" data-alarming={alarming}>
      <p role="status">{promptOf(turn, asked)}</p>
      {counted && <small>{quizText("terms.answers", { given, expected })}</small>}
    </div>
  );
}

function promptOf({ quiz, answer: { chosen, pending, refusal } }: Turn, asked: Asked): string {
  const answer = chosen === undefined ? "" : kindOf(asked).receipt(asked, chosen);
  if (quiz.clock?.deadline === null)
    return answer && pending ? t("prompt.held", { answer }) : quizText("terms.paused");
  if (answer) return t(`prompt.${pending ? "pending" : "received"}`, { answer });
  if (refusal) return refusal === "too_late" ? t("prompt.late") : refusalTexts()[refusal];
  return onlooking(quiz) ?? (quiz.phase?.name === "reading" ? comingOf(asked) : instruction(asked));
}
