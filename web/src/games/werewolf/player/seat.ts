import type { Me, PhaseView, RoomCard, View } from "../../../protocol";
import type { Choice } from "./choosing/useChoice";
import type { Guessing } from "./dead/useGuess";

/** What every scene of the phone is given. */
export interface Seat {
  view: View;
  me: Me;
  phase: PhaseView;
  room: RoomCard;
  choice: Choice;
  /** Whether this phase's secret, the role or a night's task, has been read on this phone. */
  task: { read: boolean; markRead(): void };
  /** Only the dead have one. */
  hunch: Guessing | undefined;
}

/** The seats that this one may name, in the server's Turkish order. */
export function openTargets(view: View) {
  const barred = new Set(view.task?.barred);
  return (view.targets ?? []).filter(([id]) => !barred.has(id)).map(([id, name]) => ({ id, name }));
}

/** Every seat in play, dead or alive. */
export const villageOf = (view: View) => (view.village ?? []).map(([id, name]) => ({ id, name }));

/** Whether this is a night on phones, and the seat is alive to play it. */
export const isUpTonight = ({ view, me, phase }: Seat) =>
  phase.name === "night" && view.card?.alive === true && villageOf(view).some(({ id }) => id === me.seat?.id);
