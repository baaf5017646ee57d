import { useRef, useState } from "preact/hooks";
import type { Named, Refusal, Suspect, View } from "../../../../protocol";
import type { WerewolfLink } from "../../view";
import { livingOf } from "../seat";

export interface Guess extends Named {
  /** `settled`: the suspect has since died, so the guess can no longer be taken back. */
  state: "pending" | "received" | "settled";
}

export interface Guessing {
  guesses: Guess[];
  most: number;
  /** The server has yet to store the last tap. */
  pending: boolean;
  /** One more name needs another taken back first. */
  full: boolean;
  refusal: Refusal | null;
  toggle(seat: string): void;
}

/** A dead member's suspects of this round, shown at once and marked as received when the server says so. */
export function useGuess(link: WerewolfLink, view: View): Guessing | undefined {
  const { hunch, phase } = view;
  const [tap, setTap] = useState<string[] | null>(null);
  const [refused, setRefused] = useState<{ phase?: number; refusal: Refusal | null } | null>(null);
  const taps = useRef(0);
  if (!hunch) return undefined;

  const suspects = Object.fromEntries(livingOf(view).map((seat) => [seat.id, seat]));
  const stored = hunch.seats.map(({ id }) => id);
  const settled = hunch.seats.filter(({ id }) => !suspects[id]);
  const open = (tap ?? stored).flatMap((id) => suspects[id] ?? []);
  const places = hunch.most - settled.length;
  // With one place to fill, a tap simply moves the guess.
  const full = places !== 1 && open.length >= places;

  async function toggle(seat: string) {
    const others = open.map(({ id }) => id).filter((id) => id !== seat);
    const adding = others.length === open.length;
    if (adding && full) return;
    const seats = adding ? [...others, seat].slice(-places) : others;
    const mine = ++taps.current;
    setTap(seats);
    setRefused(null);
    const refusal = await link.send({ type: "suspect", seats } as Suspect);
    if (mine !== taps.current) return;
    setTap(null);
    setRefused({ phase: link.view.peek()?.phase?.id, refusal });
  }

  return {
    guesses: [
      ...settled.map((seat): Guess => ({ ...seat, state: "settled" })),
      ...open.map((seat): Guess => ({ ...seat, state: stored.includes(seat.id) ? "received" : "pending" })),
    ],
    most: hunch.most,
    pending: tap !== null,
    full,
    refusal: refused && refused.phase === phase?.id ? refused.refusal : null,
    toggle,
  };
}
