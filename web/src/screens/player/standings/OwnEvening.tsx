import { words } from "../../../platform/i18n/language";
import { standings } from "../../../platform/net/api";
import { useFetched } from "../../../platform/net/useFetched";
import { columnName, eveningWords, kindsApart, pointsIn } from "../../standings/scores";
import type { EveningProps } from "./Evening";

const inGames = (games: number) => `${games} ${games === 1 ? "game" : "games"}`;

const texts = words(
  {
    total: (points: number, games: number) => `${games} oyunda toplam ${points} puan`,
    after: (games: number) => `${games} oyunda puanların`,
  },
  {
    total: (points, games) => `${points} ${points === 1 ? "point" : "points"} in ${inGames(games)}`,
    after: (games) => `Your points after ${inGames(games)}`,
  },
);

/** A seat's own points, from the second game on. The ranking is the moderator's to unveil. */
export function OwnEvening({ game, view }: EveningProps) {
  const table = useFetched(game, standings)?.value;
  const row = table?.rows.find(({ id }) => id === view.me?.seat?.id);
  if (!table || !row || table.games < 2) return null;
  const kinds = kindsApart(table);
  if (kinds.length === 0) return <p class="muted">{texts().total(row.points, row.games)}</p>;
  return (
    <section class="phone-stack" aria-label={texts().after(row.games)}>
      <h2 class="phone-label">{texts().after(row.games)}</h2>
      <ul class="phone-tally">
        {kinds.map((kind) => (
          <li key={kind}>
            <b>{pointsIn(row, kind)}</b> {columnName(kind)}
          </li>
        ))}
        <li data-total>
          <b>{row.merit}</b> {eveningWords().merit}
        </li>
      </ul>
    </section>
  );
}
