import { amber, ember, glow, haze, hill, ink, plum } from "../../../../../platform/art/palette";
import { cut, disc, holes, line, moved, star, wash } from "../../../../../platform/art/paper";
import { nazar } from "../../../../../platform/art/tools";
import { brow, type Costume, cheek, eye, lips, mouth, womanFace } from "../costume";

export const seer: Costume = {
  lamp: 0.61,
  coat: hill,
  shirt: plum,
  sash: ember,
  trim: amber,
  head: {
    face: womanFace(),
    cheek,
    ...eye(hill),
    brow,
    lips: lips(plum),
    mouth,
    braid: cut(
      ink,
      "M6-36Q-2-10-8 0c8 12-4 18 2 28s-4 18 2 28s-2 18-2 34c-16-12-10-22-14-32s0-20-4-30l-10-60z",
    ),
    veil: cut(haze, "M-22-84C-66-70-58-20-72 24q-10 30-24 52q30 22 66 0C-20 40-22 0-10-36z"),
    veilStars: wash(glow, star(-44, 0, 7) + star(-52, 36, 6) + star(-70, 64, 7) + star(-42, 62, 4)),
    headdress: cut(plum, "M-42-30l2-52q30-18 64-10l11 54q-40-6-77 8z"),
    band: line(amber, "M-38-42q34-12 69-8", 3),
    thirdEye: cut(glow, "M-20-66q16-18 36-4q-16 18-36 4z"),
    thirdPupil: wash(ink, disc(-2, -68, 5)),
    coins: holes(amber, "M-36-27q36-13 72-7", 9, 11),
  },
  held: {
    handle: cut(ember, "M-4-40h8v74h-8z"),
    ...moved(nazar, 6, -62, 0.8),
    gleam: wash(glow, star(28, -122, 10) + star(4, -142, 6)),
  },
};
