import { language } from "../../../platform/i18n/language";
import type { HardestCard, OpeningCard, Winner } from "../../../protocol";
import { piecesOf } from "../formulas/pieces";
import { t } from "./locales";

const LONGEST_EXCERPT = 260;

/** As much as a card on the TV holds. It ends between words, and never inside a formula. */
export function excerpt(text: string): string {
  if (text.length <= LONGEST_EXCERPT) return text;
  const words = piecesOf(text).flatMap(({ source, tex }) => (tex ? source : source.split(/(?=\s)/)));
  let length = 0;
  const kept = words.filter((word) => {
    length += word.length;
    return length <= LONGEST_EXCERPT;
  });
  return `${kept.join("")}…`;
}

export const answersOf = ({ answers, translated }: HardestCard) => translated?.[language.value] ?? answers;

export const percent = (part: number, whole: number) =>
  (whole ? part / whole : 0).toLocaleString(language.value, { style: "percent" });

export const inSeconds = (ms: number) =>
  (ms / 1000).toLocaleString(language.value, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** How many more share the last rank of these, and found no room. */
export const unplaced = (winners: Winner[]) => winners.reduce((sum, { more }) => sum + more, 0);

export const totals = ({ questions, players }: OpeningCard) =>
  `${questions} ${t("recap.questions", { count: questions })}, ${players} ${t("recap.players", { count: players })}`;
