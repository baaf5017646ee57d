import {
  amber,
  earth,
  ember,
  hill,
  ink,
  mist,
  parchment,
  rose,
  sage,
} from "../../../../../platform/art/palette";
import { cut, holes, line } from "../../../../../platform/art/paper";
import { type Costume, cheek, ear, eye, manFace, mouth } from "../costume";

export const archer: Costume = {
  lamp: 0.45,
  coat: hill,
  shirt: sage,
  sash: earth,
  trim: sage,
  head: {
    tail: cut(ink, "M-22-60C-30-116-96-104-84-46q4 22-12 38C-54-10-66-70-34-56z"),
    face: manFace(),
    cheek,
    hair: cut(ink, "M33-34C28-70-34-74-46-34q-8 34 14 58L-8 2l4-30z"),
    tie: cut(amber, "M-36-56l4-18 16 4-2 12z"),
    ear: ear(),
    ...eye(),
    brow: line(ink, "M3-21l28 5", 4),
    mouth,
    ribbons: cut(parchment, "M-46-20q-26 14-44 50l18-4q8-22 26-40q-12 30-10 58l12-12z"),
    headband: cut(parchment, "M-48-14l2-15q38-17 77-13l4 13q-44-3-83 15z"),
    weave: holes(ember, "M-40-24q34-13 69-11", 4, 9),
  },
  held: {
    string: line(parchment, "M-18-168V96", 2),
    bow: cut(
      earth,
      "M-24-184q0 20 16 30C60-112 48-60 10-20v36C36 40 26 76-18 102l-3-7C12 70 16 42-4 20v-44C30-62 44-106-12-146q-20-14-12-38z",
    ),
    shaft: line(parchment, "M-34-34L36-110", 4),
    tip: cut(mist, "M52-128l-9 32-7-14-15-5z"),
    flights: cut(rose, "M-22-47l-4 20-12 12-1-13-13-2 11-12z"),
  },
};
