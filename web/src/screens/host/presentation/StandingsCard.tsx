import { Download, Eye, EyeOff, ListOrdered } from "lucide-preact";
import { useState } from "preact/hooks";
import { language } from "../../../platform/i18n/language";
import { standingsSheet } from "../../../platform/net/api";
import { SearchList } from "../../../platform/ui/SearchList";
import type { Standing, Standings } from "../../../protocol";
import { t as sharedText } from "../../locales";
import { columnsOf, figure, hasParts, inOneLine, ruleOf, scoreOf } from "../../standings/scores";
import { useStandings } from "../../standings/useStandings";
import { StandingSheet } from "../evening/StandingSheet";
import { t } from "../locales";
import { hideName, showNames } from "../names/nameEdits";
import { useDesk } from "../useDesk";
import "./StandingsCard.css";

const LEADERS = 10;

/** The leaders, for the moderator to read out, and the whole table to search or take home. */
export function StandingsCard() {
  const [whole, setWhole] = useState(false);
  const { room, view } = useDesk();
  const table = useStandings(room.id, view)?.value;
  if (!table?.rows.length) return null;
  const rule = ruleOf(table);
  const line = (row: Standing) => <Line row={row} table={table} />;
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
      {rule && <p class="desk-hint">{rule}</p>}
      <a class="button" href={standingsSheet(room.id, language.value)} download>
        <Download size="1.25em" />
        {t("standingsCard.download")}
      </a>
    </section>
  );
}

function Line({ row, table }: { row: Standing; table: Standings }) {
  const desk = useDesk();
  const { total, gain } = scoreOf(row, table);
  const apart = inOneLine(row, columnsOf(table));
  return (
    <div class="desk-line desk-standing">
      <span class="desk-tag">{row.rank}.</span>
      <button type="button" class="desk-grow" onClick={() => desk.open(<StandingSheet id={row.id} />)}>
        {row.name} {apart && <small class="desk-hint">{apart}</small>}
      </button>
      {gain > 0 && !hasParts(table) && <span class="desk-tag">+{gain}</span>}
      <strong>{figure(total)}</strong>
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
