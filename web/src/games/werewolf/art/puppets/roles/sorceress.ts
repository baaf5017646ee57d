import { amber, crimson, glow, ink, mist, night, plum } from "../../../../../platform/art/palette";
import { cut, disc, holes, line, wash } from "../../../../../platform/art/paper";
import { type Costume, eye, lips, mouth, womanFace } from "../costume";

export const sorceress: Costume = {
  lamp: 0.66,
  coat: night,
  shirt: crimson,
  sash: amber,
  trim: crimson,
  head: {
    veil: cut(plum, "M-40-60C-80-20-70 50-100 110q40 16 76-8L-10-20z"),
    spangles: holes(amber, "M-90 104q30 8 58-6", 5, 11),
    face: womanFace(),
    ...eye(plum),
    kohl: line(ink, "M4-6l-9-7", 3),
    brow: line(ink, "M0-25l30 8", 3),
    lips: lips(crimson),
    mouth,
    horns: cut(
      night,
      "M34-30C70-56 62-108 34-134C40-96 20-72-6-70S-60-90-60-128C-90-90-78-48-48-28q-2 40 22 62Q-4 10-6-30l22-6z",
    ),
    gilding: holes(amber, "M47-102C54-50 10-48-8-48S-70-54-68-98", 4.5, 10),
    gem: cut(crimson, "M14-58l9 13-9 14-9-14z"),
    earring: line(amber, disc(-12, 24, 10), 3.5),
  },
  held: {
    flames: cut(crimson, "M-26-66q-14-34 6-58q0 16 10 18q-6-32 18-54q-4 28 12 42q8-6 8-20q26 36 8 72z"),
    orb: cut(mist, disc(5, -62, 33)),
    eye: cut(glow, "M-20-62q25-28 50 0q-25 28-50 0z"),
    slit: wash(ink, "M5-76q9 14 0 28q-9-14 0-28z"),
    claws: cut(amber, "M-28-50Q-14-30 5-30t33-20Q34-20 10-16v40H0v-40Q-24-20-28-50z"),
  },
};
