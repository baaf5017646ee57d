import {
  amber,
  earth,
  ember,
  hill,
  ink,
  parchment,
  plum,
  sage,
  sand,
} from "../../../../../platform/art/palette";
import { box, cut, holes, line, moved } from "../../../../../platform/art/paper";
import { brow, type Costume, cheek, ear, eye, manFace, sideHair } from "../costume";
import { bulb } from "../props";

export const garlic: Costume = {
  lamp: 0.45,
  shade: 0.07,
  coat: hill,
  shirt: plum,
  sash: earth,
  trim: sage,
  head: {
    face: manFace(),
    cheek,
    hair: sideHair(ink),
    ear: ear(),
    ...eye(),
    brow,
    grin: cut(parchment, "M38 31Q22 32 11 22q6 20 26 16z"),
    crown: cut(earth, "M-42-36C-46-92 22-98 28-48z"),
    band: cut(sage, "M-43-36v-14l69-12 3 14z"),
    brim: cut(earth, "M-100-8Q-40-54 82-54l-8 8 6 6Q0-34-86-4l-2-7z"),
    straw: holes(amber, "M-78-15Q-10-44 66-47M-28-66q20-12 40-6", 3, 8),
    string: line(sand, "M-36 56Q-10 100 24 66", 3),
    ...moved(bulb, -32, 80, 0.32, 20),
    ...moved(bulb, -6, 94, 0.34),
    ...moved(bulb, 22, 84, 0.32, -20),
  },
  held: {
    stick: cut(ember, box(-3, -30, 7, 70)),
    ...moved(bulb, 4, -58),
    fumes: line(sage, "M-20-112q-8-10 0-18t0-18M32-108q-8-10 0-18t0-18", 4),
  },
};
