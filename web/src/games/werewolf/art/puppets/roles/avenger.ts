import { dusk, earth, ember, ink, plum, rose, sand } from "../../../../../platform/art/palette";
import { box, cut, holes, line, wash } from "../../../../../platform/art/paper";
import { type Costume, eye, frown, lips, scowl, womanFace } from "../costume";

const grudging: Omit<Costume, "held"> = {
  lamp: 0.59,
  coat: dusk,
  shirt: plum,
  sash: ember,
  trim: ember,
  head: {
    mane: cut(
      plum,
      "M32-36C40-70 20-84 24-112Q4-102 0-84Q-12-112-36-128q4 22-4 38q-20-18-48-16q16 14 16 34q-16-4-34 4q20 8 24 26q-14 4-22 20q20-2 30 8q-12 14-10 34q16-12 30-10q-2 18 6 32L-10 20z",
    ),
    flames: line(rose, "M8-56Q-10-64-22-96M-20-48q-22-10-38-36M-36-26q-18-10-36-10", 3),
    face: womanFace(),
    hair: wash(plum, "M33-34C24-66-34-68-47-32q-6 40 18 66Q-8 10-4-26l16-12z"),
    ...eye(),
    brow: scowl,
    lips: lips(plum),
    frown,
    scar: line(earth, "M12 4l-3 18M6 10l9 2M5 17l9 2", 1.8),
    clasp: cut(ember, "M-30 52q22 12 42 2l4 14q-26 10-50-2z"),
  },
};

export const avenger: Costume = {
  ...grudging,
  held: {
    edge: line(ink, "M2-62C-56-140 64-170 26-88L6-62V30q0 24 20 30", 13),
    rope: line(sand, "M2-62C-56-140 64-170 26-88L6-62V30q0 24 20 30", 8),
    twist: holes(earth, "M2-62C-56-140 64-170 26-88L6-62", 3, 8),
    knot: cut(sand, box(-6, -66, 22, 40)),
    coils: line(ink, "M-6-56l22-3M-6-46l22-3M-6-36l22-3", 1.8),
  },
  // At work she points the way out of the village.
  atWork: {
    ...grudging,
    lamp: 0.6,
    held: {
      post: cut(earth, box(-3, -150, 10, 200)),
      board: cut(sand, "M-28-138h56l24 24-24 24h-56z"),
      arrow: line(ink, "M-16-114h46l-12-11M30-114l-12 11", 5),
    },
  },
};
