import { language } from "../../platform/i18n/language";
import type { Standing, Standings } from "../../protocol";
import { gameNamed } from "../registry";

/** The kinds of game whose points are shown apart. None while a point is a win, and so ranks by itself. */
export const kindsApart = ({ kinds }: Standings) =>
  kinds.every((kind) => gameNamed(kind)?.pointIsWin) ? [] : kinds;

/** What a row is ranked by, and how much of it the last game gave. */
export function scoreOf(row: Standing, kinds: string[]) {
  return kinds.length
    ? { total: row.merit, gain: row.gained_merit }
    : { total: row.points, gain: row.gained };
}

/** A dash for a kind of game that the seat sat out. */
export const pointsIn = (row: Standing, kind: string) =>
  row.by_game[kind]?.toLocaleString(language.value) ?? "–";

export const columnName = (kind: string) => gameNamed(kind)?.names().short;
