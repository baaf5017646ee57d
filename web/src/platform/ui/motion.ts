import { signal } from "@preact/signals";

const wish = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether this device asks for pages in place of movement. */
export const reducedMotion = signal(wish.matches);

wish.addEventListener("change", () => {
  reducedMotion.value = wish.matches;
});

/** Steps of the golden ratio scatter evenly, and alike on every TV. */
export const scatter = (index: number, stride: number) => (index * stride * 0.618034) % 1;
