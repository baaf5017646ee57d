import {
  amber,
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
  rose,
  sand,
} from "../../../../platform/art/palette";
import { cut, disc, holes, line, moved, star, wash } from "../../../../platform/art/paper";
import { CRESCENT } from "../../../../platform/art/things";
import { brow, type Costume, cheek, ear, eye, manFace, womanFace } from "./costume";

/** The Escort of the workplace wording. She has brought her own teapot, so she means to stay. */
export const neighbour: Costume = {
  coat: hill,
  shirt: earth,
  sash: plum,
  trim: glow,
  head: {
    face: womanFace(),
    cheek,
    hair: cut(mist, "M33-32Q10-32 0-16T-8 12l-32-10v-44h70z"),
    ...eye(),
    brow,
    spectacles: line(earth, `${disc(19, -6, 15)}M4-8l-18-2`, 2.5),
    smile: line(ink, "M35 32q-11 1-17-8M16 26l4-4", 2),
    tails: cut(plum, "M-50 14q-30 6-38 36q26-2 38-24q-10 22-2 42q18-22 10-50z"),
    kerchief: cut(plum, "M31-40C22-76-36-80-54-40q-12 30 0 58q18 10 34-2C-22-14-4-40 31-40z"),
    print: wash(rose, star(-36, -8, 7) + star(-34, -40, 7) + star(-8, -54, 7)),
    lace: holes(parchment, "M30-39C-4-39-21-14-19 16", 6, 8),
    knot: cut(plum, disc(-50, 18, 8)),
  },
  held: moved(
    {
      tray: cut(amber, "M-40-24h100l-8 10h-84z"),
      spouts: line(ember, "M34-42q16-2 20-22M26-84q12-2 15-16", 7),
      handles: line(earth, "M-14-60c-26-4-26 26-6 26M-6-96c-20-4-20 18-4 18", 5),
      kettle: cut(ember, "M-22-24q-2-32 12-44h38q14 12 12 44z"),
      pot: cut(haze, "M-10-68q-6-24 8-34h14q14 10 12 34z"),
      lid: cut(amber, `M-3-102q9-12 18 0z${disc(6, -111, 3.5)}`),
      chasing: holes(glow, "M-13-40h46", 4, 9),
      steam: line(parchment, "M44-110q-8-8 0-16t0-16", 3),
    },
    -10,
    -2,
    0.88,
  ),
};

/** The Fool of the workplace wording. His glass is the Seer's, but all it shows is the moon. */
export const dreamer: Costume = {
  coat: hill,
  shirt: haze,
  sash: plum,
  trim: sand,
  head: {
    face: manFace(),
    cheek,
    hair: cut(earth, "M-44-34q-12 30 2 56q12-2 14-16l16-8 6-16 14-16z"),
    ear: ear(),
    closedEye: line(ink, "M5-7q12 11 24 0M10-3l-3 5M17-1v6M24-3l2 5", 2.5),
    brow,
    smile: line(ink, "M36 33q-11 1-17-7", 2),
    nightcap: cut(plum, "M32-44C24-96-30-112-64-84q-22 20-24 62q14-30 34-38l6 28z"),
    stars: wash(glow, star(0, -70, 8) + star(-30, -80, 6) + star(-32, -56, 5) + star(-62, -70, 5)),
    brim: cut(mist, "M-52-38q42-18 86-12l3 15q-44-6-85 12z"),
    tassel: cut(amber, disc(-88, -16, 10)),
  },
  held: {
    handle: cut(ember, "M0-40h8v74H0z"),
    rim: cut(ember, disc(6, -62, 38)),
    studs: holes(amber, disc(6, -62, 34.5), 3.2, 7.2),
    glass: cut(night, disc(6, -62, 31)),
    ...moved({ moon: wash(parchment, CRESCENT) }, 4, -62, 0.42),
    stars: wash(glow, star(17, -70, 6) + star(30, -120, 8) + star(2, -136, 6)),
  },
};
