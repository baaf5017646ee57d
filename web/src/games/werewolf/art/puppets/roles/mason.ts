import {
  amber,
  earth,
  ember,
  haze,
  hill,
  ink,
  mist,
  plum,
  sage,
  sand,
} from "../../../../../platform/art/palette";
import { box, cut, line } from "../../../../../platform/art/paper";
import { type Costume, cheek, ear, eye, manFace, moustache } from "../costume";

/** A guild's master, with the bricks for his brothers' wall on his back. */
export const mason: Costume = {
  lamp: 0.45,
  shade: 0.05,
  coat: hill,
  shirt: sand,
  sash: sage,
  trim: sand,
  behind: {
    wall: cut(plum, "M-106 170V-40h40v30h20v30h30v150z"),
    hod: cut(earth, "M-112 166h80v14h-80z"),
    mortar: line(
      ink,
      "M-106-10h44M-106 20h70M-106 50h70M-106 80h70M-106 110h70M-106 140h70M-86-10v30M-66 20v30M-86 50v30M-86 110v30",
      3,
    ),
  },
  head: {
    face: manFace(),
    cheek,
    beard: cut(earth, "M-46-26h40q-2 42 16 50l32 14q6 26-14 32Q-8 68-26 30q-26-18-20-56z"),
    moustache: moustache(ink),
    ear: ear(),
    ...eye(),
    brow: line(ink, "M3-20q14-7 28-1", 5),
    felt: cut(sand, "M-40-44C-44-130 14-136 28-52z"),
    ribs: line(earth, "M-20-50q-4-36 8-60M4-54q0-30-10-56", 1.6),
    wrap: cut(sage, "M-50-18q-8-18 2-32q40-16 82-10q10 14 3 30q-46-4-87 12z"),
    folds: line(ink, "M-40-22l22-34M-14-28l20-32M12-31l16-28", 1.6),
  },
  held: {
    square: cut(amber, "M-30-44l44-44 42 42-10 10-32-32-34 34z"),
    haft: cut(ember, box(-4, -120, 10, 170)),
    hammer: cut(mist, "M-32-152h52l30 16-30 18h-52z"),
    face: line(haze, "M-22-149v28", 4),
  },
};
