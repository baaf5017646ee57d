import {
  amber,
  crimson,
  dusk,
  earth,
  ember,
  glow,
  haze,
  hill,
  ink,
  mist,
  night,
  parchment,
  plum,
  sage,
  sand,
} from "./palette";
import { box, cut, type Drawing, disc, holes, line, mirrored, moved, wash } from "./paper";

// Each is drawn about the origin, within 140 across.

export const tulip = (petal: string, leaf = petal): Drawing => ({
  leaves: wash(leaf, "M-2 0h4v34q8-22 28-26Q26 36 0 48Q-26 36-30 8q20 4 28 26z"),
  flower: wash(petal, "M0 6C-26 2-16-22-26-42q14 4 18 18Q-8-38 0-50q8 12 8 26q4-14 18-18C16-22 26 2 0 6z"),
});

export const shield: Drawing = {
  rim: cut(ember, "M0-68q22 18 54 18C58 10 42 48 0 70C-42 48-58 10-54-50q32 0 54-18z"),
  face: cut(hill, "M0-54q18 13 43 15C44 8 32 38 0 57C-32 38-44 8-43-39q25-2 43-15z"),
  studs: holes(glow, "M0-61q20 15 49 16C51 9 37 43 0 63C-37 43-51 9-49-45q29-1 49-16", 3.5, 9),
  ...moved(tulip(glow, sage), 0, 0, 0.84),
};

const slash = {
  gash: cut(crimson, "M30-60C22-30 8-6-4 14l1 6Q-18 42-40 56C-26 30-24 12-14-8l-3-3Q2-42 30-60z"),
  depth: wash(ink, "M16-42Q-4 0-28 42Q-14-4 16-42z", 0.45),
};
export const claw: Drawing = {
  ...moved(slash, -26, -8, 0.88),
  ...moved(slash, 6, 2, 1.12),
  ...moved(slash, 36, 14, 0.88),
};

export const grave: Drawing = {
  stone: cut(haze, "M-30 60l-4-84q0-22 34-42q34 20 34 42l-4 84z"),
  carving: line(ink, "M-21 50l-3-72q0-16 24-31q24 15 24 31l-3 72M-11 28h22M-8 37h16", 1.6),
  ...moved(tulip(night), 0, -10, 0.56),
  base: cut(hill, box(-42, 54, 84, 14)),
};

export const scalesPost: Drawing = {
  post: cut(ember, "M-4-44h8l3 80q2 14 24 18v8h-62v-8q22-4 24-18zM0-70q14 14 0 24q-14-10 0-24z"),
  inlay: holes(glow, "M0-20v62M-18 57h40", 3, 9),
};

/** It tips about the origin, and its pans hang 50 to each side. */
export const scalesBeam: Drawing = {
  beam: cut(amber, "M-56-4q30 4 56-5q26 9 56 5v6q-30 4-56 2q-26 2-56-2z"),
  pivot: cut(ember, disc(0, -2, 6)),
};

export const scalesPan: Drawing = {
  cords: line(sand, "M-19 50L0 0l19 50M0 0v50", 1.5),
  pan: cut(amber, "M-23 50h46q-4 15-23 15t-23-15z"),
};

const LOOP = "M-3-6C-34 20-30 58 0 58S34 20 3-6M0-40v-70";

export const noose: Drawing = {
  edge: line(ink, LOOP, 12),
  rope: line(sand, LOOP, 8),
  twist: { ...line(earth, LOOP, 8), "stroke-dasharray": "1.5 6", "stroke-linecap": "butt" },
  knot: cut(sand, "M-10-38q10-7 20-2v36q-10 8-20 3z"),
  coils: line(ink, "M-10-29l20-4M-10-20l20-4M-10-11l20-4", 1.6),
};

const horn = cut(ember, "M-34 34C-40 4-50-8-62 12C-72-44-14-44 4 30z");

export const jesterCap: Drawing = {
  left: horn,
  right: mirrored(horn),
  peak: cut(plum, "M-22 32C-26-10-14-60 26-58C8-40 24-6 22 32z"),
  stitches: holes(amber, "M0 22Q-8-24 10-48", 4, 9),
  band: cut(hill, "M-38 28q38-12 76 0v20q-38-12-76 0z"),
  diamonds: wash(mist, "M0 26l7 6-7 7-7-7zM-22 28l7 6-7 7-7-6zM22 28l7 7-7 6-7-7z"),
  bells: cut(amber, disc(-61, 19, 8) + disc(61, 19, 8) + disc(31, -56, 8)),
};

export const DOORWAY = "M-32 62V-18q0-24 32-42q32 18 32 42v80z";

export const doorFrame: Drawing = {
  stones: cut(haze, "M-44 62V-20q0-32 44-54q44 22 44 54v82z"),
  joints: line(ink, "M-44 36h88M-44 8h88M-44-20h88M-32-50l12 9M32-50l-12 9M0-74v14", 1.2),
  step: cut(dusk, box(-52, 62, 104, 9)),
};

/** The left leaf, hinged at x = -32. */
export const doorLeaf: Drawing = {
  leaf: cut(earth, "M-32 62V-18q0-24 32-42V62z"),
  planks: line(ink, "M-21-42V62M-10-53V62", 0.7),
  nails: holes(amber, "M-27-16h26M-27 42h26", 2.6, 7.4),
  knocker: line(parchment, disc(-10, 10, 4.5), 1.6),
};
