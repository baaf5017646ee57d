import type { Winner, WinnersCard } from "../../../protocol";
import { t as quizText } from "../locales";
import { t } from "./locales";
import { Page } from "./Page";
import { Crown, Home, Lantern } from "./scenery";
import { at, placingAt } from "./timing";
import { unplaced } from "./words";
import "./Winners.css";

const MOST_HOMES = 3;
const MOST_LARGE_LETTERS = 30;
/** How far across the sky each lantern rises, in hundredths. */
const RISING = [4, 87, 15, 95, 24, 74, 9, 80];

/** The winners' houses on three terraces, lit from third to first, and lanterns let go for them. */
export function Winners({ card: { winners } }: { card: WinnersCard }) {
  const ranks = [...new Set(winners.map(({ rank }) => rank))];
  return (
    <Page kind="winners" sky="dawn">
      {RISING.map((across, turn) => (
        <div
          key={across}
          class="recap-rising"
          style={{ ...at(placingAt(1) + 450 * turn), left: `${across}%` }}
        >
          <Lantern lit={0} />
        </div>
      ))}
      <ol class="recap-terraces">
        {ranks.map((rank) => (
          <Terrace key={rank} rank={rank} equals={winners.filter((one) => one.rank === rank)} />
        ))}
      </ol>
    </Page>
  );
}

function Terrace({ rank, equals }: { rank: number; equals: Winner[] }) {
  const more = unplaced(equals);
  const crowded =
    equals.length > MOST_HOMES || equals.map(({ name }) => name).join("").length > MOST_LARGE_LETTERS;
  return (
    <li data-rank={rank} data-crowded={crowded} style={{ ...at(placingAt(rank)), "--equals": equals.length }}>
      {rank === 1 && <Crown />}
      <div class="recap-homes">
        {equals.slice(0, MOST_HOMES).map(({ id }) => (
          <Home key={id} seat={id} lit={placingAt(rank)} />
        ))}
      </div>
      <div class="recap-terrace">
        <span class="recap-rank">{rank}</span>{" "}
        <p>
          {equals.map(({ id, name }) => (
            <strong key={id}>{name} </strong>
          ))}
          {more ? <strong>{quizText("terms.more", { count: more })}</strong> : null}
        </p>
        <span>{t("recap.points", { points: equals[0]?.points ?? 0 })}</span>
      </div>
    </li>
  );
}
