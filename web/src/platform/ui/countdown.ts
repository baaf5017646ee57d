import { useEffect, useState } from "preact/hooks";
import type { Link } from "../net/link";

export interface Countdown {
  seconds: number;
  /** As `m:ss`. */
  text: string;
  /** The share of the phase that is left, from 1 to 0. */
  share: number;
  paused: boolean;
}

export const clockText = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** The phase's clock by the server's time, or null in a phase with none. It redraws its caller as it ticks. */
export function useCountdown(link: Link): Countdown | null {
  const clock = link.view.value?.clock;
  const [, setTick] = useState(0);
  const left = clock ? Math.max(0, clock.remaining ?? (clock.deadline ?? 0) - link.now()) : 0;
  useEffect(() => {
    if (!clock?.deadline) return;
    const timer = setTimeout(() => setTick((tick) => tick + 1), left % 500 || 500);
    return () => clearTimeout(timer);
  });
  if (!clock) return null;
  // The server's time is only estimated, and three minutes must not open on 3:01.
  const seconds = Math.ceil(Math.min(left, clock.length) / 1000);
  return {
    seconds,
    text: clockText(seconds),
    share: Math.min(1, left / clock.length),
    paused: clock.deadline === null,
  };
}
