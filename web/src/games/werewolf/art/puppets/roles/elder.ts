import {
  amber,
  dusk,
  earth,
  ember,
  haze,
  hill,
  ink,
  mist,
  parchment,
  sage,
  sand,
} from "../../../../../platform/art/palette";
import { cut, holes, line } from "../../../../../platform/art/paper";
import { type Costume, cheek, ear, manFace } from "../costume";

export const elder: Costume = {
  lamp: 0.45,
  shade: 0.08,
  coat: dusk,
  shirt: dusk,
  sash: hill,
  trim: sand,
  behind: {
    stoop: cut(dusk, "M-24 50C-90 24-110 110-66 180z"),
    patch: line(sand, "M-84 76l16-6 6 18-16 6z", 2),
  },
  head: {
    face: manFace(),
    cheek,
    wrinkles: line(earth, "M4-42q12-4 22 2M-2-35q14-5 28 1M2 0l-7 4", 1.5),
    fringe: cut(parchment, "M-40-34q-24-8-30 8l10 2q-14 10-10 24l12-4q-4 18 8 28l22 4 16-40z"),
    beard: cut(mist, "M-14 4Q0 30 14 26l28 10C62 80 44 120 50 150q2 22-14 34q4-18-8-28C-10 130-34 70-28 24z"),
    combed: line(haze, "M-12 44q4 50 32 92M8 52q4 40 24 76M30 54q8 24 4 50", 1.6),
    moustache: cut(parchment, "M43 22q5 12-8 13Q20 56 0 56q8-32 43-34z"),
    ear: ear(),
    eye: line(ink, "M7-4q11-9 22-1", 3),
    brow: cut(parchment, "M36-20Q14-36-6-10q20-8 42-10z"),
  },
  held: {
    edge: line(ink, "M2 130L6-70l-4-60c-2-44 50-42 44-8q-4 14-18 8", 14),
    crook: line(ember, "M2 130L6-70l-4-60c-2-44 50-42 44-8q-4 14-18 8", 9),
    shoot: cut(sage, "M9-84q4-28 32-24q-2 26-32 24zM0-100q-24-2-24-26q24 2 24 26z"),
    beads: holes(amber, "M10 10c30 20 26 60 8 60S-6 30 10 10", 8, 9),
  },
};
