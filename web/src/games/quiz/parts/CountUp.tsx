import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../../platform/ui/motion";
import { figure } from "./wording";

const COUNT_MS = 1000;

/** A number that runs up to `to`, starting `delay` ms after it appears. */
export function CountUp({ from, to, delay = 0 }: { from: number; to: number; delay?: number }) {
  const element = useRef<HTMLSpanElement>(null);
  const share = useSignal(reducedMotion.peek() ? 1 : 0);
  useLayoutEffect(() => {
    if (share.peek()) return;
    // An empty animation is its clock, so that it keeps step with the CSS around it.
    const run = element.current?.animate(null, {
      delay,
      duration: COUNT_MS,
      easing: "ease-out",
      fill: "both",
    });
    let frame = requestAnimationFrame(function follow() {
      share.value = run?.effect?.getComputedTiming().progress ?? 1;
      if (share.peek() < 1) frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return <span ref={element}>{figure(Math.round(from + (to - from) * share.value))}</span>;
}
