import {
  amber,
  dusk,
  earth,
  ember,
  haze,
  hill,
  ink,
  mist,
  night,
  parchment,
  plum,
  sand,
} from "../../../../../platform/art/palette";
import { box, cut, disc, holes, line, star, wash } from "../../../../../platform/art/paper";
import { type Costume, cheek, ear, eye, manFace, sideHair } from "../costume";

/** The village's seal is his second vote. */
export const mayor: Costume = {
  lamp: 0.45,
  shade: 0.05,
  coat: night,
  shirt: hill,
  sash: ember,
  trim: amber,
  head: {
    face: manFace(),
    cheek,
    hair: sideHair(haze),
    ear: ear(),
    ...eye(),
    brow: line(mist, "M3-21q14-8 28-1", 6),
    moustache: cut(parchment, "M44 21q10 6 20-4q2 22-26 19C16 50-8 40-8 16q14 14 28 8z"),
    bowler: cut(dusk, "M-44-32C-56-108 32-116 32-44z"),
    band: cut(amber, "M-45-34l-1-14 77-11 1 15z"),
    brim: cut(dusk, "M-68-36q8 8 22 2l80-12q14 0 20-10q4 20-18 23l-82 12q-22 2-22-15z"),
    ribbon: cut(ember, "M-46 62l22-8 72 110-20 12z"),
    chain: holes(amber, "M-38 62Q-8 116 26 70", 10, 11),
    medal: cut(amber, disc(6, 106, 15)),
    star: wash(ink, star(6, 106, 10)),
  },
  held: {
    decree: cut(sand, "M-24-140h66v100h-66z"),
    writing: line(earth, "M-12-122h42M-12-110h42M-12-98h24", 3),
    rolls: cut(
      sand,
      "M-28-150h74a6 6 0 0 1 0 14h-74a6 6 0 0 1 0-14zM-28-42h74a6 6 0 0 1 0 14h-74a6 6 0 0 1 0-14z",
    ),
    seal: cut(plum, disc(14, -68, 19)),
    die: wash(amber, star(14, -68, 13)),
    grip: cut(ember, box(-4, -28, 9, 40)),
  },
};
