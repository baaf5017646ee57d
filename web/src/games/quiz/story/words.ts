import { language } from "../../../platform/i18n/language";
import type { OpeningCard, Winner } from "../../../protocol";
import { t } from "./locales";

export const percent = (part: number, whole: number) =>
  (whole ? part / whole : 0).toLocaleString(language.value, { style: "percent" });

export const inSeconds = (ms: number) =>
  (ms / 1000).toLocaleString(language.value, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** How many more share the last rank of these, and found no room. */
export const unplaced = (winners: Winner[]) => winners.reduce((sum, { more }) => sum + more, 0);

export const totals = ({ questions, players }: OpeningCard) =>
  `${questions} ${t("recap.questions", { count: questions })}, ${players} ${t("recap.players", { count: players })}`;
