import { Crown } from "lucide-preact";
import { words } from "../../lang/language";
import { refusalTexts } from "../../lang/refusals";
import { standings } from "../../net/api";
import { useFetched } from "../../net/useFetched";
import type { Standing } from "../../protocol";
import { PageBadge } from "../roster/PageBadge";
import { evenRuns, usePage } from "../roster/pages";
import "./Scoreboard.css";

const ROWS = 10;
const COLUMNS = 3;
const PAGE_MS = 9000;

const texts = words(
  {
    title: "Puan tablosu",
    after: (games: number) => `${games} oyunun sonunda`,
    counting: "Puanlar sayılıyor…",
    points: "puan",
  },
  {
    title: "Scoreboard",
    after: (games) => (games === 1 ? "After 1 game" : `After ${games} games`),
    counting: "Counting the points…",
    points: "points",
  },
);

/** The room's standings as they were when `game` finished. */
export function Scoreboard({ game }: { game: string }) {
  const fetched = useFetched(game, standings);
  const columns = evenRuns(fetched?.value?.rows ?? [], ROWS);
  const count = Math.ceil(columns.length / COLUMNS);
  const page = usePage(count, PAGE_MS, { arrows: true });
  const say = texts();
  return (
    <section class="stage-layer stage-scores" aria-label={say.title}>
      <div class="stage-scores-head">
        <h1>{say.title}</h1>
        <p>
          {fetched
            ? fetched.value
              ? say.after(fetched.value.games)
              : refusalTexts()[fetched.refusal]
            : say.counting}
        </p>
        <PageBadge page={page} count={count} />
      </div>
      <div key={page} class="stage-scores-page" data-columns={Math.min(COLUMNS, columns.length)}>
        {columns.slice(page * COLUMNS, (page + 1) * COLUMNS).map((column, index) => (
          <ol key={index}>
            {column.map((standing, row) => (
              <Row key={standing.id} standing={standing} turn={row + index * 3} />
            ))}
          </ol>
        ))}
      </div>
    </section>
  );
}

function Row({ standing: { rank, name, points, gained }, turn }: { standing: Standing; turn: number }) {
  const leading = rank === 1 && points > 0;
  return (
    <li data-leading={leading} style={{ "--turn": turn }}>
      <span class="stage-scores-rank">{rank}</span> <span class="stage-scores-name">{name}</span>{" "}
      {leading && <Crown size="1em" aria-hidden="true" />}
      {gained > 0 && <span class="stage-scores-gain">+{gained}</span>}{" "}
      <strong>
        {points} <span class="visually-hidden">{texts().points}</span>
      </strong>
    </li>
  );
}
