import {
  amber,
  crimson,
  glow,
  haze,
  ink,
  mist,
  night,
  parchment,
  plum,
} from "../../../../../platform/art/palette";
import { cut, disc, holes, line } from "../../../../../platform/art/paper";
import { type Costume, ear, manFace } from "../costume";

export const hypnotist: Costume = {
  lamp: 0.65,
  coat: plum,
  shirt: night,
  sash: crimson,
  trim: glow,
  behind: {
    wheel: cut(night, disc(-12, -28, 92)),
    spiral: line(
      haze,
      "M-12-28a12 12 0 0 1 24 0a28 28 0 0 1-56 0a42 42 0 0 1 84 0a56 56 0 0 1-112 0a68 68 0 0 1 136 0a80 80 0 0 1-160 0a80 80 0 0 1 60-78",
      9,
    ),
  },
  head: {
    face: manFace(),
    hair: cut(mist, "M32-36C20-66-28-68-48-44l-24-18q0 26 12 36l-14 0q10 34 44 50L-8 2l2-28 16-14z"),
    streak: line(ink, "M-4-46q-28-6-52 8", 4),
    beard: cut(ink, "M20 42l20 0q12 24-2 44q16 4 12-8q12 22-12 20Q20 80 20 42z"),
    ear: ear(),
    white: cut(glow, disc(18, -6, 13)),
    rings: line(crimson, disc(19, -6, 7.5) + disc(19, -6, 1), 3),
    brow: line(ink, "M-2-30l34 9", 5),
    moustache: cut(ink, "M43 22q2 9-9 10Q14 34 4 46q2-24 39-24z"),
  },
  held: {
    wand: line(ink, "M0 30V-120q0-26 24-26", 5),
    chain: holes(ink, "M24-146l4 60", 5, 6),
    watch: cut(amber, disc(28, -62, 24)),
    dial: cut(parchment, disc(28, -62, 17)),
    hands: line(ink, "M28-74v12l8 6"),
    swing: line(glow, "M-14-78q-4 16 4 30M-24-80q-6 20 4 40", 3),
  },
};
