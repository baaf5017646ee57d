import { useEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../../net/link";
import type { Pick, Ready, Refusal, Vote } from "../../protocol";

const REFUSAL_SHOWN_MS = 8000;

export const PASS = "pass";

export interface Choice {
  /** The latest tap: a seat's id, a ballot, "pass" or "ready". */
  value: string | undefined;
  /** The server has yet to store it. */
  pending: boolean;
  /** Outlives the phase, since the commonest refusal is that the phase is over. */
  refusal: Refusal | null;
  choose(command: Ready | Pick | Vote): void;
  dismiss(): void;
}

/** A member's choice, shown at once and marked as received only when the server says so. */
export function useChoice(link: Link, moment: string, stored: string | undefined): Choice {
  const [tap, setTap] = useState<{ moment: string; value: string } | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const taps = useRef(0);
  const unanswered = tap?.moment === moment ? tap.value : undefined;
  const value = unanswered ?? stored;

  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => setRefusal(null), REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  async function choose(command: Ready | Pick | Vote) {
    const chosen =
      command.type === "pick" ? command.target : command.type === "vote" ? command.ballot : "ready";
    if (chosen === value) return;
    const mine = ++taps.current;
    setTap({ moment, value: chosen });
    setRefusal(null);
    const answer = await link.send(command);
    if (mine !== taps.current) return;
    setTap(null);
    setRefusal(answer);
  }

  return { value, pending: unanswered !== undefined, refusal, choose, dismiss: () => setRefusal(null) };
}
