import {
  amber,
  dusk,
  earth,
  ember,
  glow,
  haze,
  hill,
  ink,
  mist,
  parchment,
  plum,
  rose,
  sand,
} from "../../../../platform/art/palette";
import { cut, disc, holes, line, moved, star, wash } from "../../../../platform/art/paper";
import { ghost, nazar } from "../../../../platform/art/tools";
import { brow, type Costume, cheek, ear, eye, lips, manFace, mouth, womanFace } from "./costume";

export const seer: Costume = {
  coat: hill,
  shirt: plum,
  sash: ember,
  trim: amber,
  head: {
    face: womanFace(),
    cheek,
    ...eye(hill),
    brow,
    lips: lips(plum),
    mouth,
    braid: cut(
      ink,
      "M6-36Q-2-10-8 0c8 12-4 18 2 28s-4 18 2 28s-2 18-2 34c-16-12-10-22-14-32s0-20-4-30l-10-60z",
    ),
    veil: cut(haze, "M-22-84C-66-70-58-20-72 24q-10 30-24 52q30 22 66 0C-20 40-22 0-10-36z"),
    veilStars: wash(glow, star(-44, 0, 7) + star(-52, 36, 6) + star(-70, 64, 7) + star(-42, 62, 4)),
    headdress: cut(plum, "M-42-30l2-52q30-18 64-10l11 54q-40-6-77 8z"),
    band: line(amber, "M-38-42q34-12 69-8", 3),
    thirdEye: cut(glow, "M-20-66q16-18 36-4q-16 18-36 4z"),
    thirdPupil: wash(ink, disc(-2, -68, 5)),
    coins: holes(amber, "M-36-27q36-13 72-7", 9, 11),
  },
  held: {
    handle: cut(ember, "M-4-40h8v74h-8z"),
    ...moved(nazar, 6, -62, 0.8),
    gleam: wash(glow, star(28, -122, 10) + star(4, -142, 6)),
  },
};

/** The funnel is how a Turkish cartoon says "mad". His glass is the Seer's, with a spiral for an eye. */
export const fool: Costume = {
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
};

export const medium: Costume = {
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
