import { useEffect, useMemo, useState } from "preact/hooks";
import { reducedMotion } from "../../../../platform/ui/motion";
import type { Figure } from "../../art/figure";
import { Picture } from "../../art/Picture";
import { posed } from "../../art/pose";

const POSE_MS = 125;
const POSES = 8;
/** It breathes three times for each blow. */
const ROUND = 4 * POSES;

/** A figure's own box holds every pose, which would leave it small in a button. */
function closeUp({ height, box: [, , width] }: Figure, bust?: boolean): Figure["box"] {
  const size = bust ? height * 0.85 : Math.max(height + 12, width * 0.62);
  return [-size / 2, bust ? -height - 4 : 3 - height / 2 - size / 2, size, size];
}

export function Portrait({ of, alive, bust }: { of: Figure; alive?: boolean; bust?: boolean }) {
  const [step, setStep] = useState(0);
  const moving = alive && !reducedMotion.value;
  useEffect(() => {
    if (!moving) return;
    const timer = setInterval(() => setStep((last) => (last + 1) % ROUND), POSE_MS);
    return () => clearInterval(timer);
  }, [moving]);
  return useMemo(() => {
    const drawing = posed(of, step < ROUND - POSES ? "idle" : "strike", (step % POSES) / POSES);
    return <Picture class="hud-portrait" of={drawing} box={closeUp(of, bust)} />;
  }, [of, step, bust]);
}
