import { amber, ember, hill, ink, mist, parchment, plum, rose } from "../../../../../platform/art/palette";
import { cut, disc, holes, line, wash } from "../../../../../platform/art/paper";
import { type Costume, cheek, eye, manFace } from "../costume";

const bell = (x: number, y: number) => disc(x, y, 8);

export const jester: Costume = {
  lamp: 0.58,
  coat: hill,
  shirt: ember,
  sash: plum,
  trim: amber,
  head: {
    face: manFace(),
    cheek,
    diamond: wash(plum, "M17-26l6 18-6 22-6-22z"),
    ...eye(),
    grin: cut(parchment, "M38 31Q22 32 11 22q6 20 26 16z"),
    backHorn: cut(ember, "M-40-14C-60-44-78-36-90-12C-100-64-60-84-20-58z"),
    frontHorn: cut(ember, "M-6-58C20-100 72-92 76-50Q54-68 34-34z"),
    hood: cut(
      plum,
      "M35-32Q4-40-4-16T6 54l-40 4q4-16-4-30C-56 0-50-40-36-56q2-44-22-56C-10-124 14-84 16-58q16 10 19 26z",
    ),
    stitches: holes(amber, "M24-42Q-8-44-13-16T-6 46M-12-62q-2-30-22-42", 4, 9),
    collar: cut(ember, "M-34 50q24 10 48 2l38 30-28-2 0 26-22-20-16 24-12-26-30 12z"),
    bells: cut(amber, bell(-90, -6) + bell(77, -44) + bell(-62, -112)),
  },
  held: {
    stick: cut(ember, "M-3-50h6v90h-6z"),
    ribbons: line(rose, "M2-42q26 0 22 20t16 22", 4),
    mask: cut(mist, "M-26-108q28 12 58 0C36-70 22-44 2-42C-18-44-30-70-26-108z"),
    laugh: wash(
      ink,
      "M-18-84q8-14 16 0q-8-4-16 0zM8-84q8-14 16 0q-8-4-16 0zM-15-71q18 8 36 0q-4 20-18 20t-18-20z",
    ),
  },
};
