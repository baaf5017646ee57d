import { useEffect, useMemo, useState } from "preact/hooks";
import * as api from "../net/api";
import type { Link } from "../net/link";
import { useFetched } from "../net/useFetched";
import type { Story } from "../protocol";
import { type Card, cardAt, positionOf, type Script, scriptOf } from "./script";

/** The server's clock is estimated, so the position is looked up afresh at least this often. */
const GLANCE_MS = 100;

export interface Playhead {
  script: Script;
  card: Card;
  paused: boolean;
  /** Changes whenever the moderator uses a control. */
  cue: string;
  /** Milliseconds into the cut, at the moment of asking. */
  position(): number;
}

/** The last finished game's story. */
export function useStory(link: Link) {
  return useFetched(link.view.value?.show?.game, api.story);
}

/** Where the story stands by the server's clock, or null unless it is on. It redraws its caller at each card. */
export function usePlayhead(link: Link, story: Story | undefined): Playhead | null {
  const playback = link.view.value?.show?.story;
  const cut = playback?.cut;
  const script = useMemo(() => story && cut && scriptOf(story, cut), [story, cut]);
  const position = () => (playback ? positionOf(playback, link.now()) : 0);
  const card = script && cardAt(script, position());
  const [, redraw] = useState(0);

  useEffect(() => {
    if (!script || playback?.since === null) return;
    let timer: number;
    const glance = () => {
      const now = position();
      if (cardAt(script, now) !== card) redraw((count) => count + 1);
      timer = window.setTimeout(
        glance,
        card && card.end > now ? Math.min(GLANCE_MS, card.end - now) : GLANCE_MS,
      );
    };
    glance();
    return () => clearTimeout(timer);
  }, [script, playback, card]);

  if (!playback || !script || !card) return null;
  const cue = `${playback.cut} ${playback.position} ${playback.since}`;
  return { script, card, paused: playback.since === null, cue, position };
}
