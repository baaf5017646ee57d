import { earth, parchment, plum, sage } from "../../../../platform/art/palette";
import { cut, type Drawing, line } from "../../../../platform/art/paper";

/** About the origin, 90 across. */
export const HEART = "M0 42C-70-4-40-62 0-26C40-62 70-4 0 42z";

/** Garlic, about the origin, 80 across. */
export const bulb: Drawing = {
  roots: line(earth, "M-8 32l-5 10M0 32v12M8 32l5 10", 3),
  shoot: cut(sage, "M-5-44l-5-26 10 12 8-16-2 30z"),
  cloves: cut(parchment, "M-6-48h12C8-22 42-22 42 6Q40 36 0 34T-42 6C-42-22-8-22-6-48z"),
  seams: line(plum, "M-3-30C-30-6-28 20-14 32M3-30C30-6 28 20 14 32M0-20V32", 2),
};
