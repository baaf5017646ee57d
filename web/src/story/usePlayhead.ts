import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Result } from "../net/api";
import type { Link } from "../net/link";
import type { Playback } from "../protocol";
import { quizTelling } from "../quiz/recap/quizTelling";
import { fetchStory } from "./stored";
import type { Playhead, Tale, Telling } from "./telling";
import { useGlance } from "./useGlance";
import { useResult } from "./useResult";
import { vampirTelling } from "./vampirTelling";

/** By kind of game. Only its own telling knows the shape of what is stored for a game. */
const TELLINGS: Record<string, Telling<never>> = { vampir: vampirTelling, quiz: quizTelling };

/** The kind of the game that has just ended, and how it is told. None in any other phase. */
export function useTelling(link: Link): (Telling<never> & { kind: string }) | undefined {
  const kind = useComputed(() => {
    const { phase, show } = link.view.value ?? {};
    return phase?.name === "final" ? show?.kind : null;
  }).value;
  return useMemo(() => (kind && TELLINGS[kind] ? { ...TELLINGS[kind], kind } : undefined), [kind]);
}

/** The tale of the game that has just ended. Null in any other phase, and until it has come. */
export function useStory(link: Link): Result<Tale> | null {
  const telling = useTelling(link);
  const game = useComputed(() => link.view.value?.show?.game).value;
  const names = useComputed(() => link.view.value?.names).value;
  const fetched = useResult(telling && game, names, fetchStory);
  return useMemo(() => {
    if (!telling || !fetched) return null;
    return fetched.refusal ? fetched : { value: telling.tale(fetched.value) };
  }, [telling, fetched]);
}

/** Where the tale stands by the server's clock, or null unless it is on. It redraws its caller at each slide. */
export function usePlayhead(link: Link, tale: Tale | undefined): Playhead | null {
  const playback = useComputed(() => link.view.value?.show?.story).value;
  const reel = playback && tale && (tale.cuts[playback.cut] ?? tale.cuts.full);
  const position = () => (playback ? positionOf(playback, link.now()) : 0);
  const slide = useGlance(
    () => reel?.slides.find(({ end }) => position() < end),
    Boolean(reel && playback.since),
  );
  if (!reel || !slide) return null;
  const cue = `${playback.cut} ${playback.position} ${playback.since}`;
  return { reel, slide, paused: playback.since === null, cue, position };
}

function positionOf({ position, since }: Playback, now: number): number {
  return since === null ? position : position + Math.max(0, now - since);
}
