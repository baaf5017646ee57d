import { useContext } from "preact/hooks";
import type { AnyView } from "../../../platform/net/view";
import { t as sharedText } from "../../locales";
import { columnsOf, figure, hasParts } from "../../standings/scores";
import { useStandings } from "../../standings/useStandings";
import { t } from "../locales";
import { RoomId } from "../roomId";
import { BreakdownButton } from "./BreakdownButton";

/** A seat's own points, once they are more than one game's. The ranking is the moderator's to unveil. */
export function OwnEvening({ view }: { view: AnyView }) {
  const table = useStandings(useContext(RoomId), view, 0)?.value;
  const row = table?.rows[0];
  if (!table || !row || (table.games < 2 && !hasParts(table))) return null;
  if (table.in_wins)
    return <p class="muted">{t("ownEvening.total", { games: row.games, points: row.points })}</p>;
  return (
    <section class="phone-stack" aria-label={t("ownEvening.after", { games: row.games })}>
      <h2 class="phone-label">{t("ownEvening.after", { games: row.games })}</h2>
      <ul class="phone-tally">
        {columnsOf(table).map(({ heading, of }) => (
          <li key={heading}>
            <b>{of(row)}</b> {heading.replace("\u00a0", " ")}
          </li>
        ))}
        <li data-total>
          <b>{figure(row.merit)}</b> {sharedText("scores.merit")}
        </li>
      </ul>
      <BreakdownButton table={table} row={row} />
    </section>
  );
}
