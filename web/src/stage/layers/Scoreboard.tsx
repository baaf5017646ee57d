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
/** After one game a whole team shares the lead, and a wall of gold would single nobody out. */
const MOST_GILDED = 5;

const leads = ({ rank, points }: Standing) => rank === 1 && points > 0;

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
  const leaders = fetched?.value?.rows.filter(leads).length ?? 0;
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
              <Row
                key={standing.id}
                standing={standing}
                turn={row + index * 3}
                gilded={leaders <= MOST_GILDED}
              />
            ))}
          </ol>
        ))}
      </div>
    </section>
  );
}

function Row({ standing, turn, gilded }: { standing: Standing; turn: number; gilded: boolean }) {
  const { rank, name, points, gained } = standing;
  const leading = leads(standing);
  return (
    <li data-gilded={leading && gilded} style={{ "--turn": turn }}>
      <span class="stage-scores-rank">{rank}</span> <span class="stage-scores-name">{name}</span>{" "}
      {leading && <Crown size="1em" fill="var(--amber)" aria-hidden="true" />}
      {gained > 0 && <span class="stage-scores-gain">+{gained}</span>}{" "}
      <strong>
        {points} <span class="visually-hidden">{texts().points}</span>
      </strong>
    </li>
  );
}
