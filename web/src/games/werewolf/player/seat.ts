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
  const { roll, unread = [], barred = [] } = view.task ?? {};
  if (!roll) return [];
  const pack = roll === "prey" ? (view.pack ?? []).map(({ id }) => id) : [];
  const leftOut = new Set([...pack, ...barred]);
  const listed = roll === "unread" ? villageOf(view).filter(({ id }) => unread.includes(id)) : livingOf(view);
  return listed.filter(({ id }) => !leftOut.has(id));
}

/** Every seat in play, dead or alive. */
export const villageOf = (view: View) => (view.village ?? []).map(([id, name]) => ({ id, name }));

export const livingOf = (view: View) => villageOf(view).filter(({ id }) => !view.dead?.[id]);

/** Whether this is a night on phones, and the seat is alive to play it. */
export const isUpTonight = ({ view, me, phase }: Seat) =>
  phase.name === "night" &&
  !phase.classic &&
  view.card?.alive === true &&
  villageOf(view).some(({ id }) => id === me.seat?.id);
