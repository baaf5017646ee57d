import type { Link } from "../../../platform/net/link";
import type { RoomCard } from "../../../protocol";
import { Subtitle } from "../../../screens/tv/scenes/Subtitle";
import { t as quizText } from "../locales";
import { Ladder } from "../parts/Ladder";
import { useQuiz } from "../view";
import { JoinCorner } from "./JoinCorner";
import { t } from "./locales";
import { Stars } from "./Stars";
import "./Board.css";

/** The leaderboard between two questions. */
export function Board({ link, room }: { link: Link; room: RoomCard }) {
  const leaders = useQuiz(link, "leaders") ?? [];
  const stars = useQuiz(link, "stars");
  const bill = useQuiz(link, "bill");
  const round = useQuiz(link, "phase")?.round ?? 0;
  const left = useQuiz(link, "solution")?.left ?? 0;
  const last = leaders[leaders.length - 1];
  return (
    <div class="stage-scene quiz-board">
      <div class="quiz-board-side">
        <h1>{quizText("terms.leaders")}</h1>
        <Subtitle say={() => quizText("terms.leaders")} />
        {bill && <p>{t("board.toCome", { count: bill.questions - round })}</p>}
        {bill?.rules.mode === "survival" && <p>{quizText("terms.left", { count: left })}</p>}
        {last?.more && <small>{t("board.level", { rank: last.rank, count: last.more })}</small>}
        {stars && <small>{t("board.tables")}</small>}
        {stars ? <Stars stars={stars} /> : <JoinCorner link={link} room={room} />}
      </div>
      <div class="quiz-board-ladder" style={{ "--rows": leaders.length }}>
        <Ladder leaders={leaders} label={quizText("terms.leaders")} />
      </div>
    </div>
  );
}
