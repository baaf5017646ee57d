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
  sand,
} from "../../../../../platform/art/palette";
import { cut, disc, holes, line, moved, star, wash } from "../../../../../platform/art/paper";
import { CRESCENT } from "../../../../../platform/art/things";
import { brow, type Costume, cheek, ear, manFace } from "../costume";

/** The Fool of the workplace wording. His glass is the Seer's, but all it shows is the moon. */
const dreamer: Costume = {
  lamp: 0.49,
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

/** The funnel is how a Turkish cartoon says "mad". His glass is the Seer's, with a spiral for an eye. */
export const fool: Costume = {
  lamp: 0.5,
  coat: plum,
  shirt: earth,
  sash: hill,
  trim: sand,
  head: {
    face: manFace(),
    cheek,
    hair: cut(
      ember,
      "M-40-40l-32 0 14 12-22 14 22 2-14 22 20-6-4 24 18-12 10 14 16-24 10-14 2-14 14-8 12 2 22-4-14-12z",
    ),
    ear: ear(),
    white: cut(parchment, disc(19, -7, 11)),
    iris: wash(ink, disc(22, -11, 4)),
    smile: line(ink, "M36 33q-14 2-22-9M11 27l5-5"),
    tooth: { ...cut(parchment, "M27 33h7v7h-7z"), "stroke-width": 1.5 },
    funnel: cut(haze, "M-56-30L-28-86l-6-36 10-3 12 34L42-48z"),
    rim: cut(mist, "M-60-34L44-53l2 10-104 19z"),
    shine: line(mist, "M-36-50l14-30", 4),
    funnelHandle: line(mist, "M8-76c18-16 34 4 18 14", 4),
    patch: cut(ember, "M-30 52q22 14 46 4l4 14q-28 10-54-4z"),
  },
  held: {
    handle: cut(ember, "M-4-40l10 2-6 26 4 46h-8l-4-46z"),
    rim: cut(ember, disc(6, -62, 38)),
    studs: holes(amber, disc(6, -62, 34.5), 3.2, 7.2),
    glass: cut(hill, disc(6, -62, 31)),
    spiral: line(
      parchment,
      "M6-62a4 4 0 0 1 8 0a9 9 0 0 1-18 0a14 14 0 0 1 28 0a19 19 0 0 1-38 0q0-18 16-23",
      3.5,
    ),
    crack: line(ink, "M32-89l-12 12 4 6-12 7"),
    dizziness: wash(glow, star(30, -120, 8) + star(2, -136, 6)),
  },
  atWork: dreamer,
};
