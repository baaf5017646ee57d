import type { HallPhaseView, Team, VillagesView } from "../../../../protocol";
import { phaseName } from "../../terms";
import { isNumbered, victories } from "../view";
import { t } from "./locales";

export function hourOf({ name, round }: HallPhaseView): string {
  if (name === "gathering") return t("hour.gathering");
  if (name === "night") return t("hour.night", { round });
  if (name === "lobby" || name === "intro" || name === "final") return phaseName(name);
  return `${t("hour.day", { round })} · ${phaseName(name)}`;
}

export const titleOf = ({ name, number }: { name: string; number: number }, view: VillagesView) =>
  isNumbered(view) ? `${number} · ${name}` : name;

export const sideName = (side: Team) => t(`sides.${side}`);

/** "Villagers 12 · Vampires 8" */
export const scoreLine = (villages: { winner?: Team | null }[]) =>
  victories(villages)
    .map(([side, count]) => `${sideName(side)} ${count}`)
    .join(" · ");
