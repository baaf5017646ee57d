import {
  amber,
  crimson,
  dusk,
  earth,
  ember,
  glow,
  haze,
  hill,
  ink,
  mist,
  night,
  parchment,
  plum,
  sand,
} from "../../../../platform/art/palette";
import { cut, type Drawing, disc, holes, line, moved, wash } from "../../../../platform/art/paper";
import { bat } from "../../../../platform/art/things";
import { type Costume, eye, manFace } from "./costume";

const fangs: Drawing = {
  sneer: line(ink, "M36 33q-12 1-20-7"),
  fang: { ...cut(parchment, "M23 31l9 2-4 15z"), "stroke-width": 1.6 },
};

export const vampire: Costume = {
  coat: dusk,
  shirt: parchment,
  sash: crimson,
  trim: haze,
  skin: mist,
  behind: {
    cape: cut(night, "M-30 56C-96 70-104 200-136 330q24-14 40 4q20-16 44-2L0 100z"),
    collar: cut(night, "M10 72C-50 80-62 30-98-40q36 6 60 24L20 40z"),
    lining: wash(crimson, "M0 64C-46 68-56 24-84-30q26 6 46 20z"),
  },
  head: {
    face: manFace(mist),
    hollow: wash(haze, "M-6 8q14 10 26 6q-14 8-16 24z", 0.6),
    hair: cut(ink, "M34-28C36-70-24-76-46-44q-8 6-18 6q8 8 14 8q-6 34 22 60L-8 6l2-24Q-2-44 14-42z"),
    sheen: line(haze, "M16-54q-34-10-54 18M-12-44q-16 4-24 22", 2),
    ear: cut(mist, "M-11 0q-8-18-28-28q2 34 24 43"),
    ...eye(crimson, glow),
    brow: line(ink, "M0-22l10-6 22 14", 4),
    ...fangs,
    cravat: cut(parchment, "M8 58q26 4 32 24l-10-2 8 18-12-4 2 16Q10 90 8 58z"),
    brooch: cut(crimson, disc(13, 66, 7)),
  },
  held: {
    ...moved(bat, 2, -130, 0.4),
    goblet: cut(amber, "M-22-74h44q2 34-18 42v52l14 10h-36l14-10v-52q-20-8-18-42z"),
    wine: cut(crimson, "M-22-74q22-10 44 0q-10 5-24 5v12q-4 6-7 0v-12z"),
    gems: holes(ink, "M-12-50q12 8 26-2", 4, 8),
  },
};

const hood = (cloth: string): Drawing => ({
  fringe: cut(ink, "M34-40l2 14-12-6-4 8-10-8L-4-8l-4 20-16-20 4-40z"),
  hood: cut(
    cloth,
    "M48-38C30-84-30-84-56-56q-16 14-38 16q12 16 32 16C-66 10-50 36-44 50l-30 36 22-2 4 20 20-12 14 18 12-20 22 10 2-16 18 0-24-30C-26 36-28-46 48-38z",
  ),
  stitches: holes(sand, "M34-49C-36-52-36 30 2 58", 3.5, 9),
});

const mark = line(crimson, "M8 6q0 8-5 14M15 8q0 10-7 19M21 12q0 6-4 11");
const LINKS = "M-6 22v14a6 6 0 0 0 12 0v-14M0 38v16M-6 56a6 6 0 0 1 12 0v12a6 6 0 0 1-12 0z";

export const cursed: Costume = {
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

export const turnedCursed: Costume = {
  ...cursed,
  skin: mist,
  sash: crimson,
  behind: {
    wing: cut(
      plum,
      "M-40 110C-20 40-50-40-30-128C-80-112-112-80-114-28q20-2 22 20q-22 24-18 66q18-6 24 12q-8 40 18 76z",
    ),
    ribs: line(ink, "M-30-128Q-84-80-92-8M-30-128Q-74-30-86 70"),
  },
  head: {
    face: manFace(mist),
    ...eye(crimson, glow),
    brow: line(ink, "M4-22l27 8", 4),
    ...fangs,
    mark,
    ...hood(earth),
  },
  held: {
    chain: line(mist, "M-6 22v14a6 6 0 0 0 12 0v-14M0 38v14l6 5", 4),
    ...moved(bat, 2, -120, 0.4),
    glass: cut(mist, "M-20-20q-2-28 4-46l8 16 8-26 8 22 12-14q6 24 4 48z"),
    grains: wash(crimson, `M-17-22q4-18 19-18t19 18z${disc(-10, -82, 3)}${disc(18, -84, 4)}`),
    frame: cut(ember, "M-28-22h60v9h-60z"),
  },
};
