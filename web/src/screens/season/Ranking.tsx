import { Crown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { WINNERS_POINTS } from "../../platform/constants";
import type { SeasonRow, SeasonTable } from "../../protocol";
import { Answer } from "../site/Answer";
import { shortDay } from "./dates";
import { t } from "./locales";
import { usePaged } from "./usePaged";
import "./Ranking.css";

interface Props {
  path: string;
  /** Stands in for a table with no rows. */
  empty: ComponentChildren;
  heading?(table: SeasonTable): ComponentChildren;
}

/** A season's table, for its host and for whoever has its link. */
export function Ranking({ path, empty, heading }: Props) {
  const { list, searched, field, pager } = usePaged<SeasonTable>(path);
  return (
    <Answer to={list}>
      {(table) => (
        <>
          {heading?.(table)}
          {field}
          {table.count > 0 ? <Rows table={table} /> : searched ? <p>{t("paged.none")}</p> : empty}
          {pager}
          {table.count > 0 && (
            <p class="season-rule">
              {t("ranking.rule")} {table.best && t("ranking.best", { best: table.best })}{" "}
              {table.rows.some((row) => row.dropped.length) && t("ranking.struck")}
            </p>
          )}
        </>
      )}
    </Answer>
  );
}

function Rows({ table }: { table: SeasonTable }) {
  const days = table.evenings.map(shortDay);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard too
    <div class="season-table" tabIndex={0}>
      <table aria-label={table.name}>
        <thead>
          <tr>
            <th scope="col">{t("ranking.name")}</th>
            <th scope="col">{t("ranking.points")}</th>
            <th scope="col">{t("ranking.played")}</th>
            <th scope="col">{t("ranking.wins")}</th>
            {days.map((day, place) => (
              <th key={place} scope="col">
                {day}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((row) => (
            <Row key={row.id} row={row} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Row({ row }: { row: SeasonRow }) {
  return (
    <tr data-leads={row.rank === 1 && row.points > 0}>
      <th scope="row">
        <div>
          <b>{row.rank}</b> <bdi>{row.name}</bdi>
        </div>
      </th>
      <td class="season-total">{row.points}</td>
      <td>{row.played}</td>
      <td>{row.wins}</td>
      {row.evenings.map((points, place) => (
        <td key={place} class="season-evening" data-won={points === WINNERS_POINTS}>
          {points === WINNERS_POINTS && <Crown size="0.9em" fill="currentColor" aria-hidden="true" />}
          {row.dropped.includes(place) ? (
            <s>
              {points} <span class="visually-hidden">{t("ranking.dropped")}</span>
            </s>
          ) : (
            (points ?? "·")
          )}
        </td>
      ))}
    </tr>
  );
}
