import { useState } from "preact/hooks";
import type { ReportTable } from "../../protocol";
import { Bar } from "./Chart";
import { written } from "./cells";
import { t } from "./locales";
import "./Table.css";

const FIRST_ROWS = 20;
/** It is not worth a button to hide a few. */
const WHOLE_UP_TO = 30;
const MARKS: Record<string, string> = { r: "●", p: "◐", w: "○", "-": "·" };

/** A long table shows its top, and prints as it is shown. */
export function Table({ table, heading: Heading }: { table: ReportTable; heading: "h2" | "h3" }) {
  const [whole, setWhole] = useState(false);
  const { title, columns, note } = table;
  const long = table.rows.length > WHOLE_UP_TO;
  const rows = long && !whole ? table.rows.slice(0, FIRST_ROWS) : table.rows;
  const barred = columns.findIndex((column) => column.bar);
  const most = Math.max(1, ...table.rows.map((row) => Number(row[barred]) || 0));
  return (
    <section class="paper-table">
      <Heading>{title}</Heading>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard too */}
      <div tabIndex={0}>
        <table aria-label={title}>
          <thead>
            <tr>
              {columns.map((column, at) => (
                <th key={at} scope="col" data-format={column.format}>
                  {column.title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, place) => (
              <tr key={place}>
                {columns.map(({ format }, at) => {
                  const text = written(row[at] ?? null, format);
                  return (
                    <td key={at} data-format={format} data-barred={at === barred}>
                      {at === barred && <Bar share={Number(row[at]) / most} />}
                      {format === "marks" ? [...text].map((mark) => MARKS[mark]).join("") : text}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {columns.some(({ format }) => format === "marks") && <p>{t("table.marks")}</p>}
      {note && <p>{note}</p>}
      {long && !whole && <p>{t("table.first", { shown: rows.length, rows: table.rows.length })}</p>}
      {long && (
        <button type="button" class="button" onClick={() => setWhole(!whole)}>
          {whole ? t("table.fewer") : t("table.all", { rows: table.rows.length })}
        </button>
      )}
    </section>
  );
}
