import { words } from "../../../platform/i18n/language";
import type { Link } from "../../../platform/net/link";
import type { RoomCard } from "../../../protocol";
import { Ladder } from "../parts/Ladder";
import { terms } from "../parts/wording";
import { useQuiz } from "../view";
import { JoinCorner } from "./JoinCorner";
import { Stars } from "./Stars";
import "./Board.css";

const texts = words(
  {
    tables: "Her masanın puanı, oyuncularının ortalaması",
    level: (count: number, rank: number) => `${rank}. sırada ${count} isim daha var`,
    toCome: (count: number) => (count === 1 ? "Sırada son soru var" : `${count} soru kaldı`),
  },
  {
    tables: "A table's score is its players' average",
    level: (count, rank) => `${count} more at rank ${rank}`,
    toCome: (count) => (count === 1 ? "The last question is next" : `${count} questions to go`),
  },
);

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
        <h1>{terms().leaders}</h1>
        {bill && <p>{texts().toCome(bill.questions - round)}</p>}
        {bill?.rules.mode === "survival" && <p>{terms().left(left)}</p>}
        {last?.more && <small>{texts().level(last.more, last.rank)}</small>}
        {stars && <small>{texts().tables}</small>}
        {stars && <Stars stars={stars} />}
        <JoinCorner link={link} room={room} />
      </div>
      <div class="quiz-board-ladder" style={{ "--rows": leaders.length }}>
        <Ladder leaders={leaders} label={terms().leaders} />
      </div>
    </div>
  );
}
