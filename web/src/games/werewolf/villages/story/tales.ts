import { byName } from "../../../../platform/i18n/names";
import type { VillagesRecap, VillageTale } from "../../../../protocol";
import { ROLES } from "../../constants";
import { endingText } from "../../terms";
import { t } from "./locales";

/** By name, but the table at which `reader` played comes first. */
export function inOrder({ villages }: VillagesRecap, reader?: string): VillageTale[] {
  const place = (village: VillageTale) => Number(!playedIn(village, reader));
  return [...villages].sort((a, b) => place(a) - place(b) || byName(a.table, b.table));
}

export const playedIn = ({ story }: VillageTale, member?: string) =>
  story.cast.some(({ id }) => id === member);

export const summaryOf = ({ story, rounds }: VillageTale) =>
  `${endingText(story.winner ?? "early")} · ${t("nights", { rounds })}`;

export const vampiresOf = ({ story }: VillageTale) =>
  story.cast.filter(({ role }) => ROLES[role].side === "vampire");
