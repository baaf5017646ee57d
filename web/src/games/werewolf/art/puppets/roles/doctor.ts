import {
  dusk,
  earth,
  ember,
  haze,
  ink,
  mist,
  parchment,
  plum,
  sage,
} from "../../../../../platform/art/palette";
import { cut, disc, line, star, wash } from "../../../../../platform/art/paper";
import { type Costume, cheek, ear, eye, manFace } from "../costume";

export const doctor: Costume = {
  lamp: 0.54,
  coat: dusk,
  shirt: earth,
  sash: ember,
  trim: sage,
  head: {
    face: manFace(),
    cheek,
    beard: cut(
      mist,
      "M-46-26h38q-4 46 16 52q14-6 32 12c10 22 8 44-4 64q-2-12-10-16C-4 78-22 54-26 30q-26-18-20-56z",
    ),
    combed: line(ink, "M-8 42q8 22 24 32M12 46q4 16 16 26M30 50q5 12 4 24", 1.3),
    moustache: cut(parchment, "M42 22q5 12-8 13q-12 9-28 5q10-18 36-18z"),
    ear: ear(),
    ...eye(),
    brow: line(parchment, "M6-27q14-6 26 0", 5),
    spectacles: line(ink, `${disc(19, -6, 16)}M3-8l-18 2`, 3),
    fez: cut(plum, "M-46-26l10-62q26-12 56-4l14 56z"),
    band: cut(ember, "M-48-24l2-15q40-14 78-11l3 15q-44-2-83 11z"),
    tassel: line(ink, "M-8-93q-40-4-46 30l-6 24M-54-63v26M-54-63l-1 24", 3),
  },
  held: {
    cork: cut(ember, "M-7-122h16l-2 18h-12z"),
    flask: cut(haze, "M-11-106h24v6h-4v18a36 36 0 1 1-16 0v-18h-4z"),
    physic: wash(dusk, "M-28-60q14-8 29 0t29 0a32 32 0 1 1-58 0z"),
    cross: wash(sage, "M-4-56h10v11h11v10h-11v11h-10v-11h-11v-10h11z"),
    fumes: wash(sage, star(24, -128, 9) + star(8, -152, 6) + star(32, -166, 4)),
  },
};
