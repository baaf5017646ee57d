import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { shapeNames } from "../art/Shape";
import { terms } from "../parts/wording";
import { countAnswers } from "../view";
import { onlooking, type Turn } from "./turn";
import "./Prompt.css";

const texts = words(
  {
    choose: "Birine dokun. Değiştirilemez.",
    pending: (shape: string) => `Gönderiliyor: ${shape}`,
    received: (shape: string) => `Alındı: ${shape}`,
    held: (shape: string) => `Mola bitince gönderilecek: ${shape}`,
    late: "Cevabın yetişmedi.",
  },
  {
    choose: "Tap one. It cannot be changed.",
    pending: (shape) => `Sending: ${shape}`,
    received: (shape) => `Received: ${shape}`,
    held: (shape) => `Will be sent after the pause: ${shape}`,
    late: "Your answer came too late.",
  },
);

/** One line under the options: what the player should do, or what became of their tap. */
export function Prompt(turn: Turn) {
  const { quiz, answer } = turn;
  const alarming = quiz.clock?.deadline === null || Boolean(answer.refusal && !answer.chosen);
  const counted = quiz.answered && quiz.phase?.name === "question";
  return (
    <div class="quiz-hand-prompt" data-alarming={alarming}>
      <p role="status">{promptOf(turn)}</p>
      {counted && <small>{terms().answers(...countAnswers(quiz.answered))}</small>}
    </div>
  );
}

function promptOf({ quiz, answer: { chosen, pending, refusal } }: Turn): string {
  const say = texts();
  if (quiz.clock?.deadline === null)
    return chosen && pending ? say.held(shapeNames()[chosen]) : terms().paused;
  if (chosen) return (pending ? say.pending : say.received)(shapeNames()[chosen]);
  if (refusal) return refusal === "too_late" ? say.late : refusalTexts()[refusal];
  return onlooking(quiz) ?? (quiz.phase?.name === "reading" ? terms().coming : say.choose);
}
