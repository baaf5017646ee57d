import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Playhead } from "./storyteller";

const CHECK_MS = 250;
/** Less than this is not worth a visible jump. */
const DRIFT_MS = 40;

/**
 * Holds every animation under an element to the story's position, so that a TV which joins late starts
 * mid-scene and a pause is a still picture. An animation needs a fill mode to be found once it has ended.
 */
export function useKeepInStep(
  root: RefObject<HTMLElement | null>,
  { slide, paused, position }: Playhead,
): void {
  useLayoutEffect(() => {
    const align = () => {
      const elapsed = position() - slide.start;
      const start = performance.now() - elapsed;
      for (const animation of root.current?.getAnimations({ subtree: true }) ?? []) {
        if (paused) {
          animation.pause();
          animation.currentTime = elapsed;
        } else if (animation.startTime === null || Math.abs(Number(animation.startTime) - start) > DRIFT_MS) {
          // Unlike play(), this does not rewind one that has ended.
          animation.startTime = start;
        }
      }
    };
    align();
    if (paused) return;
    const timer = setInterval(align, CHECK_MS);
    return () => clearInterval(timer);
  });
}
