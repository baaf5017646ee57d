import { useMemo } from "preact/hooks";
import { AnimatedFigure } from "../../art/AnimatedFigure";
import type { Figure } from "../../art/figure";
import { Picture } from "../../art/Picture";
import { posed } from "../../art/pose";

/** A figure's own box holds every pose, which would leave it small in a button. */
function closeUp({ height, box: [, , width] }: Figure, bust?: boolean): Figure["box"] {
  const size = bust ? height * 0.85 : Math.max(height + 12, width * 0.62);
  return [-size / 2, bust ? -height - 4 : 3 - height / 2 - size / 2, size, size];
}

export function Portrait({ of, alive, bust }: { of: Figure; alive?: boolean; bust?: boolean }) {
  return useMemo(() => {
    const box = closeUp(of, bust);
    if (alive) return <AnimatedFigure class="hud-portrait" figure={{ ...of, box }} action="strike" />;
    return <Picture class="hud-portrait" of={posed(of, "idle", 0)} box={box} />;
  }, [of, alive, bust]);
}
