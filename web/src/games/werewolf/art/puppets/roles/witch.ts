import {
  amber,
  dusk,
  earth,
  ember,
  mist,
  night,
  plum,
  rose,
  sage,
  sand,
} from "../../../../../platform/art/palette";
import {
  box,
  cut,
  type Drawing,
  disc,
  holes,
  line,
  moved,
  star,
  wash,
} from "../../../../../platform/art/paper";
import { brow, type Costume, cheek, eye, lips, smile, womanFace } from "../costume";

const vial = (brew: string): Drawing => ({
  cork: cut(earth, box(-6, -66, 12, 12)),
  glass: cut(mist, "M-9-56h18v14a23 23 0 1 1-18 0z"),
  brew: wash(brew, "M-20-25q10-6 20 0t20 0a20.5 20.5 0 1 1-40 0z"),
});

export const witch: Costume = {
  lamp: 0.45,
  coat: dusk,
  shirt: plum,
  sash: sage,
  trim: sage,
  head: {
    hair: cut(
      ember,
      "M-40-36C-70-10-60 20-92 44q18 4 26-4q-2 22-18 36q24 0 36-16q2 18-6 30C-10 70-4 10 10-36z",
    ),
    face: womanFace(),
    cheek,
    nose: cut(sand, "M34-10q22 8 27 32q-12-6-24-2"),
    locks: cut(ember, "M-46-30H14Q-8-14-8 20T-30 66Q-52 20-46-30z"),
    ...eye(),
    brow,
    lips: lips(plum),
    smile,
    cone: cut(night, "M-44-34C-34-70-34-96-44-112q-18 2-36 20q8-46 46-48C-2-120 12-80 30-48z"),
    band: cut(sage, "M-42-40l4-18 58-12 10 18z"),
    buckle: line(amber, "M-6-66l17-3 4 17-17 4z", 4),
    brim: cut(night, "M-92-10Q-30-56 76-56Q20-22-92-10z"),
    stitches: holes(sage, "M-62-21Q0-42 52-50", 3.5, 10),
  },
  held: {
    ...moved(vial(plum), 26, -14, 1.05, 20),
    ...moved(vial(sage), -8, -14, 1.15, -8),
    fumes: wash(sage, star(-10, -112, 10) + star(4, -138, 6)),
    bubbles: line(rose, disc(40, -108, 6) + disc(30, -130, 4), 3),
  },
};
