import { useEffect, useRef, useState } from "preact/hooks";
import { keepTrying, shownMedia } from "../../../platform/media/shown";
import type { Link } from "../../../platform/net/link";
import type { Mixer } from "../../../platform/sound/mixer";
import { asQuiz, useQuiz } from "../view";

/** Plays the question's sound on the TV: when answers or a slide open, and at each replay. A pause holds it. */
export function useClip(link: Link, mixer: Mixer): void {
  const clip = useQuiz(link, "clip");
  const phase = useQuiz(link, "phase")?.name;
  const paused = link.view.value?.clock?.deadline === null;
  const buffer = useBuffer(mixer, clip?.key);

  // Seconds into the sound, or null while it is not due.
  const position = useRef<number | null>(null);
  const before = useRef<{ key?: string; replays?: number } | null>(null);
  const cue = `${clip?.key} ${phase} ${clip?.replays}`;
  useEffect(() => {
    const last = before.current;
    before.current = { key: clip?.key, replays: clip?.replays };
    const replayed = last?.key === clip?.key && last?.replays !== clip?.replays;
    if (replayed) position.current = 0;
    else if (phase === "question") position.current = last ? 0 : elapsed(link);
    else position.current = phase === "slide" ? 0 : null;
  }, [cue]);

  useEffect(() => {
    const from = position.current;
    if (!buffer || paused || from === null || from >= buffer.duration) return;
    const began = performance.now();
    const cut = mixer.playClip(buffer, from);
    return () => {
      position.current = from + (performance.now() - began) / 1000;
      cut();
    };
  }, [cue, buffer, paused, mixer]);
}

/** A TV that comes late joins in where the sound would be. */
function elapsed(link: Link): number {
  const { clock } = asQuiz(link.view.peek());
  return clock
    ? Math.max(0, clock.length - (clock.remaining ?? (clock.deadline ?? 0) - link.now())) / 1000
    : 0;
}

function useBuffer(mixer: Mixer, key: string | undefined): AudioBuffer | undefined {
  const [decoded, setDecoded] = useState<{ key: string; buffer: AudioBuffer }>();
  useEffect(() => {
    if (!key) return;
    let wanted = true;
    const stop = keepTrying(async () => {
      const buffer = await mixer.decode(await (await fetch(shownMedia(key, "large"))).arrayBuffer());
      if (wanted) setDecoded({ key, buffer });
    });
    return () => {
      wanted = false;
      stop();
    };
  }, [key, mixer]);
  return decoded?.key === key ? decoded?.buffer : undefined;
}
