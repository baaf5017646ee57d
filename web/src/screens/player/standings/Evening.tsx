import { useState } from "preact/hooks";
import { standings } from "../../../platform/net/api";
import { useResult } from "../../../platform/net/useResult";
import type { AnyView } from "../../../platform/net/view";
import { t as sharedText } from "../../locales";
import { columnName, kindsApart, pointsIn, scoreOf } from "../../standings/scores";
import { t } from "../locales";
import { RankRow } from "./RankRow";

export interface EveningProps {
  /** The last finished game. */
  game: string;
  view: AnyView;
}

const FIRST_ROWS = 10;

/** The evening's standings, for a room with no TV: the top, and the seat's own row wherever it is. */
export function Evening({ game, view }: EveningProps) {
  const [whole, setWhole] = useState(false);
  const table = useResult("standings", game, view.names, standings)?.value;
  const seat = view.me?.seat?.id;
  if (!table?.rows.length) return null;
  const rows = table.rows.filter(({ id }, place) => whole || place < FIRST_ROWS || id === seat);
  const kinds = kindsApart(table);
  return (
    <section class="phone-stack" aria-label={t("evening.title")}>
      <h2 class="phone-label">{t("evening.title")}</h2>
      <ol class="phone-ranks">
        {rows.map((row) => (
          <RankRow
            key={row.id}
            rank={row.rank}
            name={row.name}
            own={row.id === seat}
            detail={kinds.map((kind) => `${columnName(kind)}\u00a0${pointsIn(row, kind)}`).join(" · ")}
            figure={scoreOf(row, kinds).total}
          />
        ))}
      </ol>
      {rows.length < table.rows.length && (
        <button type="button" class="button quiet" onClick={() => setWhole(true)}>
          {sharedText("scores.all", { rows: table.rows.length })}
        </button>
      )}
      {kinds.length > 0 && <small class="muted">{sharedText("scores.rule")}</small>}
    </section>
  );
}
