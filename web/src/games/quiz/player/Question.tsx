import { MotifString } from "../art/MotifString";
import { kindOf, worded } from "../kinds";
import { Listen } from "../media/Listen";
import { Prompt } from "./Prompt";
import { QuestionScreen } from "./QuestionScreen";
import { onlooking, type Turn } from "./turn";

/** The question stays where it was read, and nothing moves under the thumb while it is open. */
export function Question(turn: Turn) {
  const { quiz, answer } = turn;
  if (!quiz.asked) return null;
  const asked = worded(quiz.asked);
  const { Pad } = kindOf(asked);
  const barred = answer.chosen !== undefined || Boolean(onlooking(quiz)) || quiz.clock?.deadline === null;
  return (
    <QuestionScreen asked={asked} link={turn.link}>
      {quiz.clip && quiz.phase?.name !== "reading" && <Listen key={quiz.clip.key} clip={quiz.clip} />}
      {quiz.phase?.name === "reading" ? (
        <div class="quiz-hand-waiting">
          <MotifString />
        </div>
      ) : (
        // A phone that slept through the reading must not offer what was typed for the last question.
        <Pad
          key={quiz.phase?.round}
          asked={asked}
          chosen={answer.chosen}
          pending={answer.pending}
          barred={barred}
          send={answer.tap}
        />
      )}
      {quiz.phase?.name !== "slide" && <Prompt {...turn} asked={asked} />}
    </QuestionScreen>
  );
}
