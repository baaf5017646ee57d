import { standings } from "../../../platform/net/api";
import { useApi } from "../../../platform/net/query";
import { t as sharedText } from "../../locales";
import { columnName, kindsApart, pointsIn } from "../../standings/scores";
import { t } from "../locales";
import type { EveningProps } from "./Evening";

/** A seat's own points, from the second game on. The ranking is the moderator's to unveil. */
export function OwnEvening({ game, view }: EveningProps) {
  const table = useApi(["ownStandings", game], standings).data?.value;
  const row = table?.rows.find(({ id }) => id === view.me?.seat?.id);
  if (!table || !row || table.games < 2) return null;
  const kinds = kindsApart(table);
  if (kinds.length === 0)
    return <p class="muted">{t("ownEvening.total", { games: row.games, points: row.points })}</p>;
  return (
    <section class="phone-stack" aria-label={t("ownEvening.after", { games: row.games })}>
      <h2 class="phone-label">{t("ownEvening.after", { games: row.games })}</h2>
      <ul class="phone-tally">
        {kinds.map((kind) => (
          <li key={kind}>
            <b>{pointsIn(row, kind)}</b> {columnName(kind)}
          </li>
        ))}
        <li data-total>
          <b>{row.merit}</b> {sharedText("scores.merit")}
        </li>
      </ul>
    </section>
  );
}
