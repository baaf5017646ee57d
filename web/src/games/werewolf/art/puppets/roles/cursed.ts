import {
  crimson,
  dusk,
  earth,
  ember,
  hill,
  ink,
  mist,
  plum,
  sand,
} from "../../../../../platform/art/palette";
import { cut, type Drawing, holes, line, wash } from "../../../../../platform/art/paper";
import { type Costume, eye, manFace } from "../costume";

export const hood = (cloth: string): Drawing => ({
  fringe: cut(ink, "M34-40l2 14-12-6-4 8-10-8L-4-8l-4 20-16-20 4-40z"),
  hood: cut(
    cloth,
    "M48-38C30-84-30-84-56-56q-16 14-38 16q12 16 32 16C-66 10-50 36-44 50l-30 36 22-2 4 20 20-12 14 18 12-20 22 10 2-16 18 0-24-30C-26 36-28-46 48-38z",
  ),
  stitches: holes(sand, "M34-49C-36-52-36 30 2 58", 3.5, 9),
});

export const mark = line(crimson, "M8 6q0 8-5 14M15 8q0 10-7 19M21 12q0 6-4 11");
const LINKS = "M-6 22v14a6 6 0 0 0 12 0v-14M0 38v16M-6 56a6 6 0 0 1 12 0v12a6 6 0 0 1-12 0z";

export const cursed: Costume = {
  lamp: 0.69,
  coat: hill,
  shirt: earth,
  sash: dusk,
  trim: mist,
  head: {
    face: manFace(),
    shadow: wash(plum, "M4-4q14 14 26-2q-10 6-26 2z", 0.6),
    ...eye(),
    brow: line(ink, "M4-16q16 0 26-8", 3),
    frown: line(ink, "M35 33q-7 0-11 5"),
    mark,
    ...hood(earth),
  },
  held: {
    chain: line(mist, LINKS, 4),
    glass: cut(mist, "M-20-112h44q2 30-18 46q20 16 18 46h-44q-2-30 18-46q-20-16-18-46z"),
    grains: wash(crimson, "M-10-88h24q-4 12-11 18v32q14 4 17 16h-36q3-12 17-16v-32q-7-6-11-18z"),
    frame: cut(ember, "M-28-120h60v9h-60zM-28-22h60v9h-60z"),
    posts: line(earth, "M-25-110v86M29-110v86", 3),
  },
};
