import { language } from "../../platform/i18n/language";
import type { Standing, Standings } from "../../protocol";
import { t } from "../locales";
import { gameNamed } from "../registry";

/** A figure beside the total. A dash stands for games that the seat sat out. */
export interface Column {
  heading: string;
  of(row: Standing): string;
}

export const figure = (points: number) => points.toLocaleString(language.value).replace("-", "−");

export const signed = (points: number) => (points > 0 ? "+" : "") + figure(points);

export const times = (weight: number) => `×${weight === 0.5 ? "½" : figure(weight)}`;

export const columnName = (kind: string) => gameNamed(kind)?.names().short ?? kind;

/** Whether a total is made of more than the plain shares of one kind of game. */
export const hasParts = ({ kinds, played, bonuses }: Standings) =>
  kinds.length > 1 || bonuses.length > 0 || played.some(({ weight }) => weight !== 1);

/** The parts that add up to the total. With one plain kind of game, its own points; with wins, what parts equals. */
export function columnsOf(table: Standings): Column[] {
  if (table.in_wins)
    return isParted(table) ? [{ heading: t("scores.form"), of: (row) => figure(row.merit) }] : [];
  if (!hasParts(table)) return table.kinds.map(ownPoints);
  const bonus: Column = { heading: t("scores.bonus"), of: (row) => (row.bonus ? signed(row.bonus) : "–") };
  return [...table.kinds.map((kind) => counted(table, kind)), ...(table.bonuses.length ? [bonus] : [])];
}

const ownPoints = (kind: string): Column => ({
  heading: columnName(kind),
  of: ({ by_game: { [kind]: points } }) => (points === undefined ? "–" : figure(points)),
});

function counted({ played }: Standings, kind: string): Column {
  const games = played.filter((game) => game.kind === kind);
  const [weight = 1, ...others] = new Set(games.map((game) => game.weight));
  return {
    heading: columnName(kind) + (weight === 1 || others.length ? "" : `\u00a0${times(weight)}`),
    of({ shares }) {
      const parts = games.flatMap(({ game }) => shares[game]?.counted ?? []);
      return parts.length ? figure(parts.reduce((sum, part) => sum + part)) : "–";
    },
  };
}

export const inOneLine = (row: Standing, columns: Column[]) =>
  columns
    .map(({ heading, of }) => `${heading}${heading.includes("×") ? ":" : ""}\u00a0${of(row)}`)
    .join(" · ");

/** What a row is ranked by, and how much of it the last game gave. */
export function scoreOf(row: Standing, { in_wins }: Standings) {
  return in_wins ? { total: row.points, gain: row.gained } : { total: row.merit, gain: row.gained_merit };
}

/** Whether seats with as many wins have different ranks. */
const isParted = ({ rows }: Standings) =>
  rows.some((row, at) => row.points === rows[at - 1]?.points && row.rank !== rows[at - 1]?.rank);

/** How the totals come about, unless they speak for themselves. */
export function ruleOf(table: Standings): string | undefined {
  if (!table.in_wins) return t("scores.rule");
  return isParted(table) ? t("scores.parted") : undefined;
}
