import type { Link } from "../../../platform/net/link";
import type { QuizInfo, RoomCard } from "../../../protocol";
import { Lobby } from "../../../screens/tv/scenes/Lobby";
import { MotifString } from "../art/MotifString";
import { t } from "../locales";
import { useQuiz } from "../view";
import "./QuizLobby.css";

const LONG_TITLE = 18;
const LONGER_TITLE = 44;

/** The room's lobby, under the quiz's poster. */
export function QuizLobby({ link, room }: { link: Link; room: RoomCard }) {
  const bill = useQuiz(link, "bill");
  return bill ? <Lobby view={link.view.value ?? {}} room={room} poster={<Poster bill={bill} />} /> : null;
}

function Poster({ bill }: { bill: QuizInfo }) {
  const title = bill.title ?? t("terms.quiz");
  const notes = [
    bill.title && t("terms.quiz"),
    bill.questions && t("terms.questions", { count: bill.questions }),
    bill.rules.mode === "survival" && t("terms.survival"),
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
