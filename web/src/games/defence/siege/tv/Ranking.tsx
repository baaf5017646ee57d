import { Flame, TriangleAlert } from "lucide-preact";
import type { TableRow } from "../../../../protocol";
import { PageBadge } from "../../../../screens/tv/roster/PageBadge";
import { usePage } from "../../../../screens/tv/roster/pages";
import { markIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { t as partText } from "../parts/locales";
import { figure } from "../parts/words";
import { inDanger } from "../view";
import { t } from "./locales";
import "./Ranking.css";

/** How many rows one column holds. */
export const ONE_COLUMN = 13;
const PAGE_MS = 8000;
/** The page's number takes the last row. */
const ON_A_PAGE = ONE_COLUMN - 1;

/** Takes them best first. When two columns cannot hold all, the first stays and the second turns its pages. */
export function Ranking({ tables, featured }: { tables: TableRow[]; featured?: string }) {
  const columns = tables.length > ONE_COLUMN ? 2 : 1;
  const rows = Math.min(ONE_COLUMN, Math.ceil(tables.length / columns));
  const pages = tables.length > 2 * rows ? Math.ceil((tables.length - rows) / ON_A_PAGE) : 1;
  const page = usePage(pages, PAGE_MS, { arrows: true });
  const from = rows + page * ON_A_PAGE;
  const shown = [...tables.slice(0, rows), ...tables.slice(from, pages > 1 ? from + ON_A_PAGE : undefined)];
  // The elements keep one order, since a browser does not slide one that has moved in the page.
  const placed = shown
    .map((table, slot) => ({ table, slot }))
    .sort((a, b) => a.table.number - b.table.number);
  return (
    <div
      class="siege-ranking"
      data-roomy={tables.length <= 8}
      style={{ "--rows": rows, "--columns": columns }}
    >
      <ul aria-label={t("ranking")}>
        {placed.map(({ table, slot }) => (
          <li
            key={table.id}
            data-first={table.rank === 1 && table.score > 0 && tables[3]?.rank !== 1}
            data-featured={table.id === featured}
            data-danger={inDanger(table)}
            style={{ transform: `translate(${100 * Math.floor(slot / rows)}%, ${100 * (slot % rows)}%)` }}
          >
            <Row table={table} />
          </li>
        ))}
      </ul>
      <PageBadge page={page} count={pages} />
    </div>
  );
}

function Row({ table }: { table: TableRow }) {
  return (
    <div class="siege-row">
      <b>{table.score > 0 && table.rank}</b> <bdi class="stage-one-line">{table.name}</bdi>{" "}
      <p>
        <strong>{figure(table.score)}</strong> <Vitals table={table} />
      </p>
      <i style={{ transform: `scaleX(${table.danger / 100})` }} />
    </div>
  );
}

export function Vitals({ table }: { table: TableRow }) {
  const { lives, falls } = table;
  return (
    <span class="siege-vitals">
      {inDanger(table) && (
        <TriangleAlert size="1em" strokeWidth={2.6} role="img" aria-label={partText("danger")} />
      )}
      {falls > 0 && (
        <span role="img" aria-label={partText("falls", { count: falls })}>
          <Flame size="1em" color="var(--amber)" fill="var(--crimson)" />
          {falls}
        </span>
      )}
      <span role="img" aria-label={partText("lives", { count: lives })}>
        <Picture of={markIcon("life")} />
        {lives}
      </span>
    </span>
  );
}
