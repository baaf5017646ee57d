import type { HallPhaseView, Team, VillagesView } from "../../../../protocol";
import { phaseTitle } from "../../terms";
import { isNumbered, victories } from "../view";
import { t } from "./locales";

export function hourOf({ id, name, round, finalists }: HallPhaseView): string {
  if (name === "gathering") return finalists ? t("hour.finalists") : t("hour.gathering");
  if (name === "intro" || name === "final") return t(`hour.${name}`);
  if (name === "night") return t("hour.night", { round });
  const title = phaseTitle({ id, name, round, autopilot: true });
  return name === "lobby" ? title : `${t("hour.day", { round })} · ${title}`;
}

export const titleOf = ({ name, number }: { name: string; number: number }, view: VillagesView) =>
  isNumbered(view) ? `${number} · ${name}` : name;

export const sideName = (side: Team) => t(`sides.${side}`);

/** "Villagers 12 · Vampires 8" */
export const scoreLine = (villages: { winner?: Team | null }[]) =>
  victories(villages)
    .map(([side, count]) => `${sideName(side)} ${count}`)
    .join(" · ");
