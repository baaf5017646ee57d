import { amber, crimson, glow, haze, ink, mist, night, parchment } from "../../../../../platform/art/palette";
import { cut, disc, halo, holes, line } from "../../../../../platform/art/paper";
import { type Costume, eye, fangs, manFace, sideHair } from "../costume";

/** He holds up a halo of his own making. */
export const count: Costume = {
  lamp: 0.45,
  shade: 0.02,
  coat: night,
  shirt: parchment,
  sash: amber,
  trim: amber,
  skin: mist,
  behind: {
    cape: cut(crimson, "M-30 56C-100 60-104 200-130 330q24-14 40 4q20-16 44-2L0 100z"),
    collar: cut(crimson, "M10 72C-50 80-74 50-86 6q40 6 70 30z"),
    braid: holes(amber, "M-74 18Q-64 58-30 66", 4, 9),
  },
  head: {
    face: manFace(mist),
    hair: sideHair(parchment),
    ear: cut(mist, "M-11 0q-8-18-28-24q2 30 24 39"),
    goatee: cut(parchment, "M24 46l16-2q6 20-2 36q-12-14-14-34z"),
    ...eye(crimson, glow),
    monocle: line(amber, `${disc(19, -6, 15)}M8 5Q-6 40 4 66`, 3),
    ...fangs,
    hat: cut(ink, "M-42-32l-12-80q36-16 78-10l6 80z"),
    band: cut(crimson, "M-42-34l-3-20 73-10 2 20z"),
    sheen: line(haze, "M10-110l4 38", 3),
    brim: cut(ink, "M-66-32q10 4 22-2l76-11q14 0 22-8q0 18-20 21l-78 11q-20 2-22-11z"),
    bow: cut(parchment, "M12 66l-20-10v22zM12 66l20-10v22z"),
  },
  held: {
    rod: cut(ink, "M-2 50L6-150h4L3 50z"),
    ...halo(glow, 2, -164, 46, 0.14),
    edge: line(ink, "M-32-164a36 14 0 1 0 72 0a36 14 0 1 0-72 0", 13),
    ring: line(glow, "M-32-164a36 14 0 1 0 72 0a36 14 0 1 0-72 0", 8),
    bow: cut(crimson, "M5-70l-20-14v26zM5-70l20-14v26z"),
  },
};
