/** What the primer's pictures and the podium are cut from. A picture is 200 by 130. */
import { box, cut, type Drawing, disc, holes, line, moved, wash } from "../../../../platform/art/paper";
import * as paint from "../../art/palette";

const ROAD = "M-10 104H52q22 0 22-20t22-20H210";

const cypress: Drawing = {
  trunk: cut(paint.bark, box(-1.5, -6, 3, 6)),
  crown: cut(paint.pine, "M0-36q10 16 7 27Q0-2-7-9q-3-11 7-27z"),
  light: wash(paint.moss, "M0-32q-6 13-4 22 3-9 4-22z"),
};

export const MEADOW: Drawing = {
  grass: wash(paint.moss, box(0, 0, 200, 130)),
  glades: wash(paint.leaf, disc(40, 46, 44) + disc(150, 122, 46) + disc(128, 8, 30), 0.3),
  verge: line(paint.earth, ROAD, 27),
  road: line(paint.sand, ROAD, 22),
  pebbles: holes(paint.tan, ROAD, 2.4, 13),
  flowers: holes(paint.parchment, "M8 66l22 14M104 120l30-8M96 14l26 10", 2.2, 12),
  ...moved(cypress, 12, 44),
  ...moved(cypress, 25, 36, 0.8),
  ...moved(cypress, 190, 130),
};

export const GATE: Drawing = {
  wall: cut(paint.stone, "M-17 0v-46h7v6h6.5v-6h7v6H10v-6h7V0z"),
  shade: wash(paint.iron, box(9, -39, 7.4, 38.4), 0.6),
  arch: cut(paint.amber, "M-9 0v-15q0-9 9-13 9 4 9 13V0z"),
  bars: line(paint.earth, "M-4.5-24V0M0-27V0M4.5-24V0", 1),
};

/** Its tip is at the origin. */
export const HAND: Drawing = {
  hand: cut(
    paint.parchment,
    "M-3.5 2q0-4 3.5-4t3.5 4v10q4-2 6 1.5q4-1.5 5.5 2q5-.5 5 4.5v8q0 6-4 10H1q-6-6-12-16q2-5 7.5 1z",
  ),
  cuff: cut(paint.crimson, box(-1, 37, 19, 6)),
};

export const CARD: Drawing = {
  paper: cut(paint.parchment, "M-22-62h44q4 0 4 4V10q0 4-4 4h-44q-4 0-4-4v-68q0-4 4-4z"),
  window: wash(paint.hill, "M-20-58h40q2 0 2 2V-2h-44v-54q0-2 2-2z"),
  coins: cut(paint.gold, disc(-7, 6, 4.5) + disc(0, 6, 4.5) + disc(7, 6, 4.5)),
};

export const PLOT: Drawing = {
  reach: { ...line(paint.parchment, disc(0, -6, 54), 1.4), "stroke-dasharray": "4 4" },
  light: wash(paint.glow, disc(0, -6, 54), 0.16),
  cell: { ...line(paint.glow, box(-17, -23, 34, 32), 2), fill: paint.leaf },
};
