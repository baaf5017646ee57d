import { useEffect, useRef } from "preact/hooks";
import { narrate } from "../../../../platform/sound/narrator";
import type { PhaseView, View } from "../../../../protocol";
import { type Heard, heardOf, script } from "./script";

/** A phase opens with a bell or an owl. */
const AFTER_THE_SOUND_MS = 700;
const LONGEST_SECONDS = 20;

/** Draws nothing. While mounted it reads out each phase, each pause and the news. */
export function Narrator({ view, phase }: { view: View; phase: PhaseView }) {
  const heard = useRef<Heard | undefined>(undefined);
  const now = heardOf(view, phase);
  useEffect(() => {
    let cut = () => {};
    const timer = setTimeout(() => {
      const text = script(view, phase, heard.current);
      heard.current = now;
      if (text) cut = narrate(text, Math.min(LONGEST_SECONDS, (view.clock?.length ?? Infinity) / 1000));
    }, AFTER_THE_SOUND_MS);
    return () => {
      clearTimeout(timer);
      cut();
    };
  }, [now.moment, now.news]);
  return null;
}
