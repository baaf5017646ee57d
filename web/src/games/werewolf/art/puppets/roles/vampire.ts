import {
  amber,
  crimson,
  dusk,
  glow,
  haze,
  ink,
  mist,
  night,
  parchment,
} from "../../../../../platform/art/palette";
import { cut, disc, holes, line, moved, wash } from "../../../../../platform/art/paper";
import { bat } from "../../../../../platform/art/things";
import { type Costume, eye, fangs, manFace } from "../costume";

export const vampire: Costume = {
  lamp: 0.64,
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
