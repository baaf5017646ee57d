import { useLayoutEffect } from "preact/hooks";
import type { Cue } from "../../../platform/sound/effects";
import type { Mixer } from "../../../platform/sound/mixer";
import { narrate } from "../../../platform/sound/narrator";
import { reducedMotion } from "../../../platform/ui/motion";
import type { Playhead } from "../../story/storyteller";

/** A cue takes a moment to reach the TV. Anything older is left out, as on a TV that joins mid-scene. */
const LATE_MS = 400;
/** A sentence that was cut off is read again only if there is time for it. */
const TIME_TO_SPEAK_MS = 2000;

/** Every control changes the cue, and so cuts whatever is sounding. */
export function useStorySound(playhead: Playhead, mixer: Mixer, narration: boolean): void {
  const { slide, cue, paused, position } = playhead;
  const plain = reducedMotion.value;

  useLayoutEffect(() => {
    if (paused) return;
    const elapsed = position() - slide.start;
    const coming = slide.cues(plain).filter(([after]) => after >= elapsed - LATE_MS);
    return mixer.play(coming.map(([after, effect]): Cue => [Math.max(0, after - elapsed), effect]));
  }, [slide.start, cue, plain, mixer]);

  const night = !paused && !plain && slide.night;
  useLayoutEffect(() => (night ? mixer.playNight() : undefined), [night, cue, mixer]);

  useLayoutEffect(() => {
    const left = slide.end - position();
    if (narration && !paused && left > TIME_TO_SPEAK_MS) return narrate(slide.spoken(), left / 1000);
  }, [slide.start, cue, narration]);
}
