import type { Link } from "../../../platform/net/link";
import type { Asked, RoomCard } from "../../../protocol";
import { kindOf, worded } from "../kinds";
import { arePictured } from "../media/OptionPicture";
import { QuestionPicture } from "../media/QuestionPicture";
import { useQuiz } from "../view";
import { Aftermath, AnswerProgress } from "./AnswerProgress";
import { JoinCorner } from "./JoinCorner";
import { ShadowScreen } from "./ShadowScreen";
import "./Asking.css";

/** A question of more lines takes room from what is under it. */
const USUAL_LINES = 3;
const LETTERS_IN_A_LINE = 80;
const MOST_EXTRA_LINES = 4;
/** With more letters than this on the stage, the lamps and the QR code give up room. */
const CROWDED = 620;

/** A picture takes half of each line. */
function linesOf({ text, picture }: Asked): number {
  const letters = LETTERS_IN_A_LINE / (picture ? 2 : 1);
  return text.split("\n").reduce((lines, line) => lines + Math.max(1, Math.ceil(line.length / letters)), 0);
}

const lettersOf = ({ options }: Asked) => options.reduce((letters, { text }) => letters + text.length, 0);

/** One question, from its reading to its answer, or a slide. Only the lamps are redrawn as answers come in. */
export function Asking({ link, room }: { link: Link; room: RoomCard }) {
  const posed = useQuiz(link, "asked");
  const solution = useQuiz(link, "solution");
  const phase = useQuiz(link, "phase")?.name;
  const survival = useQuiz(link, "bill")?.rules.mode === "survival";
  if (!posed) return null;
  const asked = worded(posed);
  const { Scene, raisesMotifs } = kindOf(asked);
  const alone = phase === "reading" || phase === "slide";
  const { picture } = asked;
  const gallery = arePictured(asked.options);
  const needsRoom = gallery || (!raisesMotifs && (!!solution || asked.options.length > 4));
  const brief = needsRoom && linesOf(asked) === 1;
  const below = lettersOf(asked);
  const wordy = asked.text.length + below > CROWDED;
  const extra = Math.min(below > CROWDED ? 1 : MOST_EXTRA_LINES, Math.max(0, linesOf(asked) - USUAL_LINES));
  return (
    <div
      class="stage-scene quiz-asking"
      data-reading={alone}
      data-crowded={wordy || (!solution?.explanation && (brief || !!picture || asked.options.length > 4))}
      data-brief={brief}
      data-gallery={gallery}
      data-pictured={!!picture}
      style={{ "--extra": extra, "--shape": picture && picture.width / picture.height }}
    >
      <QuestionPicture picture={picture} size="large" link={link} />
      <div class="quiz-asking-top">
        <ShadowScreen asked={asked} solution={picture || gallery ? undefined : solution} />
        {!brief && !wordy && !picture && <JoinCorner link={link} room={room} />}
      </div>
      <div class="quiz-asking-middle">{!alone && <Scene asked={asked} solution={solution} />}</div>
      <div class="quiz-asking-foot">
        {solution ? (
          <Aftermath asked={asked} solution={solution} survival={survival && asked.scored} />
        ) : (
          phase !== "slide" && <AnswerProgress link={link} asked={asked} reading={alone} />
        )}
      </div>
    </div>
  );
}
