import { signal } from "@preact/signals";

/**
 * Where the bars go. `tall` has the shop under the field, and `narrow` and `low` beside it. Only `wide` has a
 * column for panels; elsewhere they lie over the field.
 */
type Layout = "tall" | "narrow" | "low" | "wide";

function measure(): Layout {
  const shape = innerWidth / innerHeight;
  if (shape < 1) return shape < 0.5 ? "tall" : "narrow";
  return shape >= 1.5 && innerWidth >= 1100 && innerHeight >= 560 ? "wide" : "low";
}

/** A finger's first tap with a tool only shows what the second will do. */
export const hasMouse = () => matchMedia("(hover: hover)").matches;

export const layout = signal(measure());

addEventListener("resize", () => {
  layout.value = measure();
});
