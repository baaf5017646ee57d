import { useRef, useState } from "preact/hooks";
import type { NameSuspect, Pick, Ready, Refusal, Vote } from "../../../../protocol";
import { PAIR } from "../../terms";
import type { WerewolfLink } from "../../view";

export const PASS = "pass";

/** These depend on the sender's role. */
const REVEALING: (Refusal | null)[] = ["bad_target", "no_action"];

type Tap = Ready | Pick | NameSuspect | Vote;

export interface Choice {
  /** The latest tap: a seat's id, a pair of them, an option, a ballot, "pass" or "ready". */
  value: string | undefined;
  /** The server has yet to store it. */
  pending: boolean;
  /** Stays until it is dismissed or another tap is made, since the commonest is that the phase is over. */
  refusal: Refusal | null;
  /** In secret: the seat last tapped, if the rules refused it. */
  barred: string | undefined;
  choose(command: Tap): void;
  dismiss(): void;
}

function storedAs(tap: Tap): string {
  if (tap.type === "pick" && tap.second) return [tap.target, tap.second].sort().join(PAIR);
  return "target" in tap ? tap.target : "ballot" in tap ? tap.ballot : "ready";
}

/**
 * A member's choice, shown at once and marked as received only when the server says so. In `secret` every tap
 * is sent, and `refusal` holds only what would have befallen any role.
 */
export function useChoice(
  link: WerewolfLink,
  moment: string,
  stored: string | undefined,
  secret: boolean,
): Choice {
  const [tap, setTap] = useState<{ moment: string; value: string; barred?: true } | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const taps = useRef(0);
  const current = tap?.moment === moment ? tap : undefined;
  const unanswered = current?.barred ? undefined : current?.value;
  const value = unanswered ?? stored;

  async function choose(command: Tap) {
    const chosen = storedAs(command);
    if (chosen === value && !secret) return;
    const mine = ++taps.current;
    setTap({ moment, value: chosen });
    setRefusal(null);
    const answer = await link.send(command);
    if (mine !== taps.current) return;
    const barred = secret && REVEALING.includes(answer);
    setTap(barred ? { moment, value: chosen, barred } : null);
    setRefusal(barred ? null : answer);
  }

  return {
    value,
    pending: unanswered !== undefined,
    refusal,
    barred: current?.barred && current.value,
    choose,
    dismiss: () => setRefusal(null),
  };
}
