import type { Sky } from "./sky";

export type { Sky };

/** The village under a sky. It fills its positioned parent, at any shape, and moves from sky to sky. */
export function Village({ sky }: { sky: Sky }) {
  return <div aria-hidden="true" data-sky={sky} />;
}
