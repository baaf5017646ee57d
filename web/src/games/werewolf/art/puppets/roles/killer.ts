import {
  amber,
  dusk,
  earth,
  ember,
  glow,
  haze,
  ink,
  mist,
  night,
  parchment,
} from "../../../../../platform/art/palette";
import { box, cut, holes, line, star, wash } from "../../../../../platform/art/paper";
import { type Costume, eye, manFace, scowl, sideHair } from "../costume";

const masked: Omit<Costume, "held"> = {
  lamp: 0.63,
  coat: night,
  shirt: dusk,
  sash: earth,
  trim: mist,
  behind: { cloak: cut(ink, "M-30 50C-90 70-100 190-116 300l22-14 10 26 20-20 20 22L0 100z") },
  head: {
    face: manFace(),
    hair: sideHair(ink),
    shade: wash(ink, "M-10-34h46v22l-46 8z", 0.35),
    ...eye(),
    brow: scowl,
    knot: cut(mist, "M-42 14q-28-6-48 10q22 10 44 0q-22 14-24 38q24-10 32-40z"),
    mask: cut(mist, "M-44 6Q0 14 46 2l10 16Q44 60 26 92Q-20 66-40 28z"),
    folds: line(haze, "M-20 26q30 16 60 6M-8 48q18 12 38 8", 2),
    crown: cut(ink, "M-44-32l2-54q20-2 32 6q14-14 34-10l10 52z"),
    band: cut(earth, "M-44-34v-14l75-8 3 14z"),
    brim: cut(ink, "M-98-26Q-10-52 84-30Q0-14-98-26z"),
    edge: holes(haze, "M-76-27Q0-22 66-30", 3, 9),
  },
};

export const killer: Costume = {
  ...masked,
  held: {
    blade: cut(mist, "M-8-34C-12-80 0-130 40-166C36-120 22-84 14-34z"),
    edge: line(parchment, "M9-42C16-86 28-118 34-148", 3),
    hilt: cut(earth, "M-5-30h15v56l8 12h-30l7-12z"),
    guard: cut(amber, box(-20, -38, 46, 10)),
    glint: wash(glow, star(14, -140, 14)),
  },
  // At work he has no blade: he puts out the lights, house by house.
  atWork: {
    ...masked,
    lamp: 0.73,
    held: {
      rod: line(ink, "M0 40L-8-140q4-26 30-14", 6),
      snuffer: cut(haze, "M24-160l22 50H2z"),
      smoke: line(mist, "M24-78q-8-8 0-14t0-12", 3),
      candle: cut(parchment, box(15, -74, 18, 44)),
      dish: cut(ember, "M0-30h48q-6 12-24 12T0-30z"),
    },
  },
};
