import { useComputed } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as api from "../net/api";
import type { Link } from "../net/link";
import { useFetched } from "../net/useFetched";
import type { Story } from "../protocol";
import { type Card, cardAt, positionOf, type Script, scriptOf } from "./script";

const GLANCE_MS = 30;

export interface Playhead {
  script: Script;
  card: Card;
  paused: boolean;
  /** Changes whenever the moderator uses a control. */
  cue: string;
  /** Milliseconds into the cut, at the moment of asking. */
  position(): number;
}

/** The story of the game that has just ended. Null in any other phase, and until it has come. */
export function useStory(link: Link) {
  return useFetched(useComputed(() => link.view.value?.final?.game).value, api.story);
}

/** Where the story stands by the server's clock, or null unless it is on. It redraws its caller at each card. */
export function usePlayhead(link: Link, story: Story | undefined): Playhead | null {
  const playback = useComputed(() => link.view.value?.show?.story).value;
  const cut = playback?.cut;
  const script = useMemo(() => story && cut && scriptOf(story, cut), [story, cut]);
  const position = () => (playback ? positionOf(playback, link.now()) : 0);
  const card = useGlance(() => script && cardAt(script, position()), Boolean(script && playback?.since));
  if (!playback || !script || !card) return null;
  const cue = `${playback.cut} ${playback.position} ${playback.since}`;
  return { script, card, paused: playback.since === null, cue, position };
}

/**
 * A value that follows from the time, redrawn when it changes. It is looked up again and again rather than
 * awaited with a timer, since the estimate of the server's clock can be corrected at any moment.
 */
export function useGlance<T>(look: () => T, running = true): T {
  const seen = look();
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => look() !== seen && redraw((count) => count + 1), GLANCE_MS);
    return () => clearInterval(timer);
  });
  return seen;
}
