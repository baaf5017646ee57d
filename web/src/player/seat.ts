import type { Me, News, PhaseView, RoomCard, View } from "../protocol";
import type { Choice } from "./choosing/useChoice";

/** What every scene of the phone is given. */
export interface Seat {
  view: View;
  me: Me;
  phase: PhaseView;
  room: RoomCard;
  choice: Choice;
}

export const inGroups = (view: View) => view.room?.seating === "groups";

export const isPaused = (view: View) => view.clock?.deadline === null;

/** Newest first. */
export const latestNews = (view: View): News[] =>
  Object.values(view.news ?? {}).sort((a, b) => b.index - a.index);

/** The seats that this one may name, in the server's Turkish order. */
export function openTargets(view: View) {
  const barred = new Set(view.task?.barred);
  return (view.targets ?? []).filter(([id]) => !barred.has(id)).map(([id, name]) => ({ id, name }));
}
