import type { Drawing } from "../../../platform/art/paper";

/** How a part moves. `still` never does, and `orbit` floats by itself. */
export type Joint =
  | "still"
  | "body"
  | "head"
  | "nearLeg"
  | "farLeg"
  | "nearArm"
  | "farArm"
  | "nearWing"
  | "farWing"
  | "tail"
  | "orbit";

/** One piece of a jointed paper puppet, drawn where it lies at rest. */
export interface Part {
  joint: Joint;
  pivot: [x: number, y: number];
  drawing: Drawing;
}

/**
 * It faces right, with its feet at the origin, in the map's pixels: a cell is 48. Parts lie back to front,
 * and the near arm holds the weapon.
 */
export interface Figure {
  parts: Part[];
  gait: "walk" | "trot" | "fly" | "float" | "crawl";
  strike: "swing" | "thrust" | "shoot" | "cast" | "throw" | "bite" | "strum";
  /** To the top of its head, for a health bar. */
  height: number;
  /** Holds every pose. */
  box: [x: number, y: number, width: number, height: number];
}

export type Action = "idle" | "walk" | "strike";

/** The pen that `cut` pieces take. */
export const OUTLINE = 1.2;

export const part = (joint: Joint, x: number, y: number, drawing: Drawing): Part => ({
  joint,
  pivot: [x, y],
  drawing,
});
