import { amber, earth, ember, hill, ink, plum, rose, sage, sand } from "../../../../../platform/art/palette";
import { box, cut, disc, line } from "../../../../../platform/art/paper";
import { brow, type Costume, cheek, ear, eye, manFace, moustache } from "../costume";

export const wanderer: Costume = {
  lamp: 0.45,
  coat: hill,
  shirt: sage,
  sash: plum,
  trim: sand,
  behind: {
    pack: cut(earth, "M-40 10h-50q-14 4-14 20v110q0 16 16 16h48z"),
    straps: line(ember, "M-102 56h60M-102 116h60", 6),
    rug: cut(plum, disc(-74, -10, 29)),
    roll: line(amber, "M-74-10a5 5 0 0 1 10 0a11 11 0 0 1-22 0a17 17 0 0 1 34 0", 3),
  },
  head: {
    face: manFace(),
    cheek,
    beard: cut(ink, "M-46-26h40q-2 44 18 52l30 14q2 18 8 30Q-4 72-26 30q-26-18-20-56z"),
    moustache: moustache(earth),
    ear: ear(),
    ...eye(),
    brow,
    hat: cut(sand, "M-70-16L-16-116L62-38Q-6-40-70-16z"),
    zigzag: line(plum, "M-52-32l8-18 14 11 9-17 14 13 11-16 12 14 11-11 13 12", 4),
    tip: cut(plum, "M-29-92l13-24 20 20z"),
  },
  held: {
    staff: cut(ember, box(-4, -180, 8, 310)),
    pennant: cut(rose, "M4-178q22-4 46 10q-16 4-22 10q12 4 18 14q-22-6-42-2z"),
    cord: line(sand, "M2-126q20 0 24 20"),
    gourd: cut(amber, "M22-108h9q10 12 4 24a21 21 0 1 1-17 0q-6-12 4-24z"),
    belt: line(earth, "M17-84h19", 4),
  },
};
