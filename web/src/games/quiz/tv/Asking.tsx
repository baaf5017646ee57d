import type { Link } from "../../../platform/net/link";
import type { RoomCard } from "../../../protocol";
import { useQuiz } from "../view";
import { Aftermath, AnswerProgress } from "./AnswerProgress";
import { JoinCorner } from "./JoinCorner";
import { Lanterns } from "./Lanterns";
import { ShadowScreen } from "./ShadowScreen";
import "./Asking.css";

/** A question of more lines takes room from the lanterns. */
const USUAL_LINES = 3;
const MOST_EXTRA_LINES = 3;

/** One question, from its reading to its answer. Only the lamps are redrawn as answers come in. */
export function Asking({ link, room }: { link: Link; room: RoomCard }) {
  const asked = useQuiz(link, "asked");
  const solution = useQuiz(link, "solution");
  const survival = useQuiz(link, "bill")?.rules.mode === "survival";
  if (!asked) return null;
  const reading = asked.options.length === 0;
  const extra = Math.min(MOST_EXTRA_LINES, Math.max(0, asked.text.split("\n").length - USUAL_LINES));
  return (
    <div class="stage-scene quiz-asking" data-reading={reading} style={{ "--extra": extra }}>
      <div class="quiz-asking-top">
        <ShadowScreen asked={asked} solution={solution} />
        <JoinCorner link={link} room={room} />
      </div>
      <div class="quiz-asking-middle">
        {!reading && <Lanterns options={asked.options} solution={solution} />}
      </div>
      <div class="quiz-asking-foot">
        {solution ? (
          <Aftermath solution={solution} survival={survival} />
        ) : (
          <AnswerProgress link={link} reading={reading} />
        )}
      </div>
    </div>
  );
}
