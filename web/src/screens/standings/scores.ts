import { language, words } from "../../platform/i18n/language";
import type { Standing, Standings } from "../../protocol";
import { gameNamed } from "../registry";

export const eveningWords = words(
  {
    merit: "Genel",
    after: (games: number): string => (games ? `${games} oyunun sonunda` : "Henüz oynanmış bir oyun yok."),
    all: (rows: number) => `Hepsini göster (${rows})`,
    rule: "Genel puana her oyun en çok 100 katar: Vampir Köylü'de kazanmak 100, yarışmada sıraya göre 0–100.",
  },
  {
    merit: "Overall",
    after: (games) =>
      games ? `After ${games} ${games === 1 ? "game" : "games"}` : "No game has been played yet.",
    all: (rows) => `Show all ${rows}`,
    rule: "Each game adds up to 100 overall: 100 for a win at Vampir Köylü, and 0–100 by place in a quiz.",
  },
);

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
