import { amber, earth, ember, haze, hill, ink, mist, parchment, rose, sage, sand } from "./palette";
import { cut, type Drawing, disc, holes, line, wash } from "./paper";

/** The glass eye that wards off evil, 100 across, about the origin. */
export const nazar: Drawing = {
  rim: cut(ember, disc(0, 0, 48)),
  studs: holes(amber, disc(0, 0, 43), 4, 9),
  bead: cut(hill, disc(0, 0, 38)),
  white: wash(parchment, "M-34 0q34-44 68 0q-34 44-68 0z"),
  iris: wash(haze, disc(0, 0, 17)),
  pupil: wash(ink, disc(0, 0, 9)),
  glint: wash(parchment, disc(5, -6, 3.5)),
};

const LOOSED = { class: "art-bolt" };

/** As it lies on the crossbow. */
export const bolt: Drawing = {
  shaft: { ...line(parchment, "M0 14v-98", 3.5), ...LOOSED },
  flights: { ...cut(sage, "M0-8l8 10v14l-8-6-8 6v-14z"), ...LOOSED },
  tip: { ...cut(mist, "M0-108l11 28-11-5-11 5z"), ...LOOSED },
};

/** It points up, 190 long, about the origin. */
export const crossbow: Drawing = {
  string: line(parchment, "M-64-30L0 14l64-44", 2),
  stock: cut(earth, "M-8-72h16V40l6 56h-28l6-56z"),
  bow: cut(ember, "M-70-36q8 4 16-6Q0-96 54-42q8 10 16 6q-4 14-20 6Q0-70-50-30q-16 8-20-6z"),
  inlay: holes(amber, "M-40-45Q0-73 42-44", 4, 9),
  ...bolt,
};

/** A soul on its way, 130 high, about the origin. */
export const ghost: Drawing = {
  sheet: {
    ...cut(
      mist,
      "M-28-24a28 30 0 0 1 56 0q0 10 14 18q-8 8-16 6C22 34-14 34-14 66C-36 44-20 22-28 2q-10 0-16-8q16-8 16-18z",
    ),
    stroke: hill,
    "stroke-width": 2,
  },
  face: wash(ink, `${disc(-13, -26, 4.5)}${disc(7, -26, 4.5)}M-7-12a4 6 0 1 0 8 0a4 6 0 1 0-8 0z`),
};

/** A traveller's bundle on a stick, which rests on a shoulder at the origin. */
export const bundle: Drawing = {
  edge: line(ink, "M50 34L-104-70", 10),
  stick: line(sand, "M50 34L-104-70", 6),
  ears: cut(rose, "M-88-56l-22-30 22 8 16-16z"),
  cloth: cut(rose, "M-88-58c-50 26-54 84 0 84s50-58 0-84z"),
  dots: holes(parchment, "M-110-14h48M-110 8h48", 7, 15),
  knot: cut(ember, disc(-88, -58, 8)),
};
