import { useContext, useState } from "preact/hooks";
import type { AnyView } from "../../../platform/net/view";
import { t as sharedText } from "../../locales";
import { columnsOf, figure, inOneLine, ruleOf, scoreOf } from "../../standings/scores";
import { ownRow, useStandings } from "../../standings/useStandings";
import { t } from "../locales";
import { RoomId } from "../roomId";
import { BreakdownButton } from "./BreakdownButton";
import { RankRow } from "./RankRow";

const FIRST_ROWS = 10;

/** The evening's standings, for a room with no TV: the top, and the seat's own row wherever it is. */
export function Evening({ view }: { view: AnyView }) {
  const [whole, setWhole] = useState(false);
  const table = useStandings(useContext(RoomId), view, whole ? undefined : FIRST_ROWS)?.value;
  if (!table?.rows.length) return null;
  const own = table.rows.find(({ id }) => id === ownRow(view));
  const [columns, rule] = [columnsOf(table), ruleOf(table)];
  return (
    <section class="phone-stack" aria-label={t("evening.title")}>
      <h2 class="phone-label">{t("evening.title")}</h2>
      <ol class="phone-ranks">
        {table.rows.map((row) => (
          <RankRow
            key={row.id}
            rank={row.rank}
            name={row.name}
            own={row === own}
            detail={inOneLine(row, columns)}
            figure={figure(scoreOf(row, table).total)}
          />
        ))}
      </ol>
      {table.rows.length < table.seats && (
        <button type="button" class="button quiet" onClick={() => setWhole(true)}>
          {sharedText("scores.all", { rows: table.seats })}
        </button>
      )}
      {rule && <small class="muted">{rule}</small>}
      {rule && own && <BreakdownButton table={table} row={own} />}
    </section>
  );
}
