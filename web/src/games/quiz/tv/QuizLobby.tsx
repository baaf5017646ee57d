import type { Link } from "../../../platform/net/link";
import type { Bill, RoomCard } from "../../../protocol";
import { Lobby } from "../../../screens/tv/scenes/Lobby";
import { MotifString } from "../art/MotifString";
import { terms } from "../parts/wording";
import { useQuiz } from "../view";
import "./QuizLobby.css";

const LONG_TITLE = 18;
const LONGER_TITLE = 44;

/** The room's lobby, under the quiz's poster. */
export function QuizLobby({ link, room }: { link: Link; room: RoomCard }) {
  const bill = useQuiz(link, "bill");
  return bill ? <Lobby view={link.view.value ?? {}} room={room} poster={<Poster bill={bill} />} /> : null;
}

function Poster({ bill }: { bill: Bill }) {
  const say = terms();
  const title = bill.title ?? say.quiz;
  const notes = [
    bill.title && say.quiz,
    bill.questions && say.questions(bill.questions),
    bill.rules.mode === "survival" && say.survival,
  ];
  return (
    <div class="quiz-poster">
      <MotifString />
      <h1 key={title} data-long={title.length > LONG_TITLE} data-longer={title.length > LONGER_TITLE}>
        {title}
      </h1>
      <p>{notes.filter(Boolean).join(" · ")}</p>
    </div>
  );
}
