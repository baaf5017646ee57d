import {
  crimson,
  ember,
  glow,
  haze,
  ink,
  mist,
  night,
  parchment,
  plum,
  white,
} from "../../../../../platform/art/palette";
import { box, cut, disc, line, wash } from "../../../../../platform/art/paper";
import { type Costume, cheek, fangs, womanFace } from "../costume";

/** He has not grown into his ears yet. */
export const fledgling: Costume = {
  lamp: 0.45,
  shade: 0.02,
  coat: plum,
  shirt: parchment,
  sash: crimson,
  trim: mist,
  skin: mist,
  behind: {
    wing: cut(night, "M-44 120Q-50 60-92 30q-18 30-12 62q12-4 16 10q12 0 14 20z"),
    farEar: cut(haze, "M-22-50Q-26-96 6-124q0 22 14 30q-6 16 6 24q-8 10-2 28z"),
  },
  head: {
    face: womanFace(mist),
    cheek,
    hair: cut(ink, "M34-30C34-66-36-76-47-34q-6 30 14 54L-8 0Q-6-30 6-38l14 14z"),
    ear: cut(mist, "M-12-6Q-24-70-98-88q12 22 4 40q16 4 14 26q18 0 22 22q20-4 34 16"),
    lining: wash(plum, "M-22-2Q-34-58-84-75Q-76-24-22-2z"),
    white: cut(glow, disc(18, -7, 12)),
    iris: wash(crimson, disc(22, -7, 7)),
    glint: wash(white, disc(24, -10, 2.5)),
    ...fangs,
    bib: cut(parchment, "M-24 54q20 10 38 2q30 24 14 50q-40 8-52-52z"),
    stain: wash(crimson, "M10 72q14 20 0 22t0-22z"),
  },
  held: {
    teat: cut(ember, "M-10-104q10-6 8-20q6-10 12 0q-2 14 8 20z"),
    bottle: cut(mist, "M-12-96h32q10 6 10 18v58q0 8-8 8h-36q-8 0-8-8v-58q0-12 10-18z"),
    drink: wash(crimson, "M-19-68q12-6 23 0t23 0v46q0 7-7 7h-32q-7 0-7-7z"),
    ring: cut(plum, box(-16, -106, 40, 12)),
    marks: line(parchment, "M-13-56h12M-13-44h8M-13-32h12", 2.5),
  },
};
