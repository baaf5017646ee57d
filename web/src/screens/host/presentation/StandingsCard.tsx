import { Download, Eye, EyeOff, ListOrdered } from "lucide-preact";
import { useState } from "preact/hooks";
import { language } from "../../../platform/i18n/language";
import { standings, standingsSheet } from "../../../platform/net/api";
import { useResult } from "../../../platform/net/useResult";
import { SearchList } from "../../../platform/ui/SearchList";
import type { Standing } from "../../../protocol";
import { t as sharedText } from "../../locales";
import { columnName, kindsApart, pointsIn, scoreOf } from "../../standings/scores";
import { t } from "../locales";
import { hideName, showNames } from "../names/nameEdits";
import { useDesk } from "../useDesk";
import "./StandingsCard.css";

const LEADERS = 10;

/** The leaders, for the moderator to read out, and the whole table to search or take home. */
export function StandingsCard({ game }: { game: string }) {
  const [whole, setWhole] = useState(false);
  const table = useResult("standings", game, useDesk().view.names, standings)?.value;
  if (!table?.rows.length) return null;
  const kinds = kindsApart(table);
  const line = (row: Standing) => <Line row={row} kinds={kinds} />;
  return (
    <section class="desk-card desk-standings" aria-label={t("standingsCard.title")}>
      <div>
        <h2>{t("standingsCard.title")}</h2>
        <p class="desk-hint">{sharedText("scores.after", { games: table.games })}</p>
      </div>
      {whole ? (
        <SearchList items={table.rows} label={t("standingsCard.title")}>
          {line}
        </SearchList>
      ) : (
        <ol>
          {table.rows.slice(0, LEADERS).map((row) => (
            <li key={row.id}>{line(row)}</li>
          ))}
        </ol>
      )}
      {!whole && table.rows.length > LEADERS && (
        <button type="button" class="button" onClick={() => setWhole(true)}>
          <ListOrdered size="1.25em" />
          {sharedText("scores.all", { rows: table.rows.length })}
        </button>
      )}
      {kinds.length > 0 && <p class="desk-hint">{sharedText("scores.rule")}</p>}
      <a class="button" href={standingsSheet(game, language.value)} download>
        <Download size="1.25em" />
        {t("standingsCard.download")}
      </a>
    </section>
  );
}

function Line({ row, kinds }: { row: Standing; kinds: string[] }) {
  const { total, gain } = scoreOf(row, kinds);
  const apart = kinds.map((kind) => `${columnName(kind)}\u00a0${pointsIn(row, kind)}`).join(" · ");
  return (
    <div class="desk-line desk-standing">
      <span class="desk-tag">{row.rank}.</span>
      <span class="desk-grow">
        {row.name} {apart && <small class="desk-hint">{apart}</small>}
      </span>
      {gain > 0 && <span class="desk-tag">+{gain}</span>}
      <strong>{total}</strong>
      <NameSwitch row={row} />
    </div>
  );
}

function NameSwitch({ row }: { row: Standing }) {
  const desk = useDesk();
  const { veiled, members } = desk.roll;
  const hidden = veiled?.[row.id];
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={`${hidden ? t("nameVerbs.show") : t("nameVerbs.hide")}: ${row.name}`}
      // A kicked guest goes by a number already.
      disabled={members?.[row.id]?.kicked}
      onClick={() => (hidden ? showNames(desk, [row]) : hideName(desk, row))}
    >
      {hidden ? <Eye size={20} aria-hidden="true" /> : <EyeOff size={20} aria-hidden="true" />}
    </button>
  );
}
