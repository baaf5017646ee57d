import {
  amber,
  earth,
  ember,
  haze,
  hill,
  ink,
  mist,
  parchment,
  plum,
  rose,
  sage,
} from "../../../../../platform/art/palette";
import { box, cut, disc, holes, line, moved } from "../../../../../platform/art/paper";
import { brow, type Costume, cheek, ear, eye, smile, womanFace } from "../costume";
import { HEART } from "../props";

const plain: Omit<Costume, "held"> = {
  lamp: 0.45,
  coat: plum,
  shirt: hill,
  sash: ember,
  trim: rose,
  behind: {
    wing: cut(
      haze,
      "M-40 130C-30 50-66 20-84-84q-26 24-18 58q-16 18-2 46q-12 22 6 42q-6 24 16 34q0 26 42 34z",
    ),
    feathers: line(mist, "M-102-26q10 30 34 48M-104 20q16 24 44 34M-98 62q16 16 42 20", 2),
  },
  head: {
    face: womanFace(),
    cheek,
    curls: cut(
      earth,
      "M32-30a14 14 0 0 0-2-26a17 17 0 0 0-28-14a18 18 0 0 0-32 4a17 17 0 0 0-22 24a17 17 0 0 0-2 32a16 16 0 0 0 14 28q22 6 30-20q10-8 8-22q12 4 18-6q8 6 16 0z",
    ),
    ringlets: line(ember, "M-38-14c-8-10 8-16 10-6M-16-58c4-10 16-4 10 4M-32 8c-8-4-2-14 6-8", 2),
    wreath: holes(sage, "M-50-26Q-14-52 30-46", 12, 14),
    ear: ear(),
    ...eye(),
    brow,
    smile,
  },
};

export const cupid: Costume = {
  ...plain,
  held: {
    shaft: cut(amber, box(-1, -150, 6, 210)),
    tip: cut(mist, "M2-182l13 34-13-6-13 6z"),
    ...moved({ heart: cut(plum, HEART) }, 20, -112, 0.62, 18),
    ...moved({ heart: cut(rose, HEART), shine: line(parchment, "M-34-14q2-12 14-12", 5) }, 2, -68, 0.85, -8),
  },
  // At work he makes sworn friends, and ties their bracelets.
  atWork: {
    ...plain,
    lamp: 0.45,
    held: {
      wand: cut(amber, box(-1, -50, 6, 100)),
      edges: line(ink, disc(2, -66, 26) + disc(16, -104, 26), 15),
      lower: line(sage, disc(2, -66, 26), 10),
      upper: line(rose, disc(16, -104, 26), 10),
      link: line(sage, "M2-92a26 26 0 0 1 26 26", 10),
      beads: holes(ink, disc(2, -66, 26) + disc(16, -104, 26), 3, 9),
    },
  },
};
