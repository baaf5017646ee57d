import type { NameSuspect, Pick, View } from "../../../../protocol";
import { deckHas } from "../../roles";
import { PASS } from "../choosing/useChoice";
import { openTargets } from "../seat";

/** Whether the seat has a pick to make tonight. If not, it names a suspect. */
export function actsTonight(view: View): boolean {
  const { options, pair } = view.task ?? {};
  return Boolean(options) || openTargets(view).length > (pair ? 1 : 0);
}

export const mayName = (view: View, seat: string) =>
  !view.task?.spent && openTargets(view).some(({ id }) => id === seat);

/** By the public deck, someone may name a pair tonight. Then everyone is asked for two taps. */
export const isNightOfPairs = ({ deck }: View, round: number) =>
  deckHas(deck, ({ pair, firstNightOnly }) => pair && (round === 1 || !firstNightOnly));

/**
 * What a tap on a name sends, after `earlier` taps of this night. Every tap sends something, so that all get
 * the same receipt: the rules refuse half a pair as they do a barred name.
 * A pair is the last two names that may be named. One's own name stands for an option, which needs no button
 * that only one role would have.
 */
export function commandFor(view: View, target: string, earlier: string[]): Pick | NameSuspect {
  if (!actsTonight(view)) return { type: "name_suspect", target };
  const { options, pair } = view.task ?? {};
  if (options?.[0] && target === view.me?.seat?.id) return { type: "pick", target: options[0], second: null };
  const others = earlier
    .slice(earlier.lastIndexOf(PASS) + 1)
    .filter((id) => id !== target && mayName(view, id));
  return { type: "pick", target, second: (pair && mayName(view, target) && others.pop()) || null };
}
