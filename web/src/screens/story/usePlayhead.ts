import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Result } from "../../platform/net/api";
import type { Link } from "../../platform/net/link";
import { useResult } from "../../platform/net/useResult";
import type { Playback } from "../../protocol";
import { partOf } from "../registry";
import { fetchStory } from "./api";
import type { Playhead, Storyteller, Tale } from "./storyteller";
import { useSampled } from "./useSampled";

/** The kind of the game that has just ended, and how it is told. None in any other phase. */
export function useStoryteller(link: Link): (Storyteller<never> & { kind: string }) | undefined {
  const kind = useComputed(() => {
    const { phase, show } = link.view.value ?? {};
    return phase?.name === "final" ? show?.kind : null;
  }).value;
  return useMemo(() => {
    const storyteller = kind && partOf(kind, "storyteller");
    return storyteller ? { ...storyteller, kind } : undefined;
  }, [kind]);
}

/** The tale of the game that has just ended. Null in any other phase, and until it has come. */
export function useStory(link: Link): Result<Tale> | null {
  const storyteller = useStoryteller(link);
  const game = useComputed(() => link.view.value?.show?.game).value;
  const names = useComputed(() => link.view.value?.names).value;
  const fetched = useResult("story", storyteller && game, names, fetchStory);
  return useMemo(() => {
    if (!storyteller || !fetched) return null;
    return fetched.refusal ? fetched : { value: storyteller.tale(fetched.value) };
  }, [storyteller, fetched]);
}

/** Where the tale stands by the server's clock, or null unless it is on. It redraws its caller at each slide. */
export function usePlayhead(link: Link, tale: Tale | undefined): Playhead | null {
  const playback = useComputed(() => link.view.value?.show?.story).value;
  const cuts = playback && tale && partOfTale(tale, playback.part).cuts;
  const reel = playback && cuts && (cuts[playback.cut] ?? cuts.full);
  const position = () => (playback ? positionOf(playback, link.now()) : 0);
  const slide = useSampled(
    () => reel?.slides.find(({ end }) => position() < end),
    Boolean(reel && playback.since),
  );
  if (!reel || !slide) return null;
  const cue = `${playback.part} ${playback.cut} ${playback.position} ${playback.since}`;
  return { reel, slide, paused: playback.since === null, cue, position };
}

export const partOfTale = (tale: Tale, part: number): Tale => tale.parts?.list[part - 1] ?? tale;

function positionOf({ position, since }: Playback, now: number): number {
  return since === null ? position : position + Math.max(0, now - since);
}
