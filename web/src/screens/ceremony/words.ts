import { language } from "../../platform/i18n/language";
import type { Award, Named, Place } from "../../protocol";
import { partOf } from "../registry";
import { TROPHY } from "./art";
import { t } from "./locales";

/** A feat that its game has no picture for gets a plain award. */
const looksOf = ({ game, feat }: Award) => {
  const looks = partOf(game, "awards");
  return looks?.pictures[feat] && looks;
};

export const awardPicture = (award: Award) => looksOf(award)?.pictures[award.feat] ?? TROPHY;

export const awardWords = (award: Award) =>
  looksOf(award)?.words(award.feat, award.measure) ?? { title: t("award"), deed: "" };

export const placeTitle = ({ rank, seats }: Place) => t("place", { rank, count: seats.length });

export const placeTotal = ({ total, merit }: Place) =>
  merit === undefined ? t("total", { total }) : t("totalAndMerit", { total, merit });

/** "Ali, Can and Gül", or the first `most` and how many more. */
export function listed(seats: Named[], most: number): string {
  // In a list, a line breaks between names and not within one.
  const names = seats.map(({ name }) => (seats.length > 1 ? name.replace(/ /g, "\u00a0") : name));
  // One more name is shorter than "1 more".
  if (names.length > most + 1) names.splice(most, Infinity, t("more", { count: seats.length - most }));
  return new Intl.ListFormat(language.value).format(names);
}
