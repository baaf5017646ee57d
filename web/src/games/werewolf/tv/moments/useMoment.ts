import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { News } from "../../../../protocol";
import { useDelay } from "../../player/useDelay";
import type { WerewolfLink } from "../../view";

const LONG_MS = 6000;
const BRIEF_MS = 3000;
const VERDICT_MS = 4000;

/** A trial's outcome is played in the dock, beside its ballots. */
const takesTheScreen = (news: News) => !news.tally;

/** A removal may itself end the phase that announces it. */
const lastPhaseFor = (news: News) => news.phase + (news.kind === "removal" ? 1 : 0);

/** Indexes start again with each game, and phase ids never do. */
const keyOf = (news: News) => `${news.phase}/${news.index}`;

/**
 * The news that holds the whole screen now: each in turn, for a few seconds or until Escape or the right arrow.
 * What happened before this TV was opened, or in a phase that is over, is not played.
 */
export function useMoment(link: WerewolfLink): News | undefined {
  const news = Object.values(useComputed(() => link.view.value?.news).value ?? {});
  const phase = useComputed(() => link.view.value?.phase?.id).value;
  const played = useRef<Set<string> | null>(null);
  const [, setLastPlayed] = useState("");
  if (phase !== undefined) played.current ??= new Set(news.map(keyOf));

  const afterVerdict = useVerdictHeard(link);

  const moment = news
    .filter(
      (one) =>
        afterVerdict &&
        takesTheScreen(one) &&
        lastPhaseFor(one) >= (phase ?? 0) &&
        !played.current?.has(keyOf(one)),
    )
    .sort((a, b) => a.index - b.index)[0];
  const key = moment && keyOf(moment);
  const length = moment?.seats.some((house) => !house.alive || house.role) ? LONG_MS : BRIEF_MS;

  useLayoutEffect(() => {
    if (!key) return;
    const end = () => {
      played.current?.add(key);
      setLastPlayed(key);
    };
    const skip = (event: KeyboardEvent) => ["Escape", "ArrowRight"].includes(event.key) && end();
    const timer = setTimeout(end, length);
    addEventListener("keydown", skip);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", skip);
    };
  }, [key, length]);

  return moment;
}

/** False for the first seconds of a verdict, so that the hall sees the hanging before the grief that follows. */
function useVerdictHeard(link: WerewolfLink): boolean {
  const verdict = useComputed(
    () => link.view.value?.phase?.name === "verdict" && link.view.value.phase.id,
  ).value;
  const [heard, setHeard] = useState<typeof verdict>(false);
  useDelay(verdict, VERDICT_MS, () => setHeard(verdict));
  return !verdict || heard === verdict;
}
