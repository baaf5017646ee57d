import type { View, VillagesView } from "../../../../protocol";
import { asOneVillage } from "../oneVillage";
import { phaseOf } from "../view";

/** The whole hall as one game that has a clock and phases, but no seats and no news. */
export function asTheHall(view: VillagesView): View {
  const { id, name, round, on_stage } = phaseOf(view);
  if (on_stage) return asOneVillage(view);
  const { clock, show, room, customs } = view;
  return { clock, show, room, customs, phase: { id, round, name: name === "gathering" ? "lobby" : name } };
}
