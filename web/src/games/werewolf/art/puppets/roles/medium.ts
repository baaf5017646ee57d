import {
  amber,
  dusk,
  earth,
  ember,
  haze,
  ink,
  mist,
  parchment,
  plum,
  rose,
} from "../../../../../platform/art/palette";
import { cut, disc, holes, line, moved, wash } from "../../../../../platform/art/paper";
import { ghost } from "../../../../../platform/art/tools";
import { brow, type Costume, lips, mouth, womanFace } from "../costume";

export const medium: Costume = {
  lamp: 0.59,
  coat: dusk,
  shirt: haze,
  sash: plum,
  trim: mist,
  head: {
    face: womanFace(),
    cheek: wash(rose, disc(13, 18, 8), 0.35),
    closedEye: line(ink, "M6-8q11 10 23 0M9-5l-3 5M15-3l-1 6M22-3l1 5", 2.2),
    brow,
    wrinkles: line(earth, "M29 17q-8 5-9 14M8 6q6 4 12 3", 1.3),
    lips: lips(plum),
    mouth,
    hair: cut(parchment, "M33-36Q4-34-6 6l-20-10 6-46q36-16 53 14z"),
    shawl: cut(
      plum,
      "M36-44C24-78-36-80-54-40C-66-10-54 24-60 48l-20 50Q-20 122 38 84L14 52C-20 34-24-44 36-44z",
    ),
    fold: line(ink, "M14 52q-24 26-62 18M-40-20q-4 40 16 66", 1.6),
    lace: holes(mist, "M26-53C-30-52-30 24 0 54M-70 92Q-20 110 28 80", 4.5, 9),
  },
  held: {
    ...moved(ghost, 8, -128, 0.8),
    candle: cut(parchment, "M-7-48h14v36h-14z"),
    flame: wash(amber, "M0-76c12 14 9 26 0 26s-10-12 0-26z"),
    dish: cut(ember, "M-24-20h48q-6 12-24 12t-24-12z"),
  },
};
