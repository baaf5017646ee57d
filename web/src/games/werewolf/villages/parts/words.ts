import type { HallPhaseView, Team, VillagesView } from "../../../../protocol";
import { phaseTitle } from "../../terms";
import { isNumbered, victories } from "../view";
import { t } from "./locales";

/** Short enough for a phone's bar. */
export function stepOf({ id, name, round, finalists }: HallPhaseView): string {
  if (name === "gathering") return finalists ? t("hour.finalists") : t("hour.gathering");
  if (name === "intro" || name === "final") return t(`hour.${name}`);
  return name === "night" ? t("hour.night", { round }) : phaseTitle({ id, name, round, autopilot: true });
}

export function hourOf(phase: HallPhaseView): string {
  const { name, round } = phase;
  const byDay = round > 0 && name !== "night" && name !== "final";
  return byDay ? `${t("hour.day", { round })} · ${stepOf(phase)}` : stepOf(phase);
}

export const titleOf = ({ name, number }: { name: string; number: number }, view: VillagesView) =>
  isNumbered(view) ? `${number} · ${name}` : name;

export const sideName = (side: Team) => t(`sides.${side}`);

/** "Villagers 12 · Vampires 8" */
export const scoreLine = (villages: { winner?: Team | null }[]) =>
  victories(villages)
    .map(([side, count]) => `${sideName(side)} ${count}`)
    .join(" · ");
