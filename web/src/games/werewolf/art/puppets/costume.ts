import { earth, ink, parchment, rose, sand } from "../../../../platform/art/palette";
import { cut, type Drawing, disc, holes, line, wash } from "../../../../platform/art/paper";

/** What makes one puppet differ from the next. All face right, with the middle of the head at the origin. */
export interface Costume {
  /**
   * How strongly the lamp burns behind its portrait. A pale puppet gets less, so that every card gives off the same
   * light and a neighbour learns nothing from the glow on a face.
   */
  lamp: number;
  /** Dims the whole portrait of one so pale that its lamp would have to go out. */
  shade?: number;
  coat: string;
  shirt: string;
  sash: string;
  /** The colour of the holes punched along its hems. */
  trim: string;
  skin?: string;
  behind?: Drawing;
  head: Drawing;
  /** Drawn with the fist at the origin. */
  held: Drawing;
  /** Worn instead in the workplace wording. */
  atWork?: Costume;
}

export const manFace = (skin = sand) =>
  cut(
    skin,
    "M-28 62l2-28C-46 20-50-10-42-30C-32-56 16-62 31-38q6 12 6 25l-2 5C42 0 53 9 53 17q-2 6-14 5l2 8-6 3 5 4-4 4q5 14-10 15q-10-1-15-4l3 12q-18 12-42-2z",
  );

export const womanFace = (skin = sand) =>
  cut(
    skin,
    "M-22 62l2-28C-44 20-50-10-42-30C-32-56 16-60 30-38q6 12 5 28C36-2 43 8 46 14q-1 5-9 6l3 8-5 4 4 4-4 4q3 12-9 12q-12-1-19-5l4 18q-14 10-33-3z",
  );

/** Seen from the front in a face seen from the side, as on every Karagöz puppet. */
export const eye = (iris = ink, white = parchment): Drawing => ({
  white: { ...cut(white, "M4-6q12-13 25-2q-12 11-25 2z"), "stroke-width": 1.5, class: "art-eye" },
  iris: { ...wash(iris, disc(19, -7.5, 4.8)), class: "art-eye" },
  lid: line(ink, "M1-6q15-15 28-2", 3),
});

export const cheek = wash(rose, disc(11, 16, 9), 0.6);
export const brow = line(ink, "M2-19q14-11 29-3", 3);
export const ear = (skin = sand) => cut(skin, "M-12-2c-3-13-17-9-15 3q3 14 14 13");
export const lips = (fill: string) => wash(fill, "M39 27l-4 5 4 5q-9 2-16-8q9 1 16-2z");
export const mouth = line(ink, "M35 32q-7 1-12-3", 1.8);
export const smile = line(ink, "M35 32q-11 1-17-8M16 26l4-4", 2);
export const frown = line(ink, "M35 33q-7 0-11 5");
export const scowl = line(ink, "M2-23l30 9", 5);
export const freckles = holes(earth, "M8 12l14-2M12 18l12-2", 2.5, 6);
export const sideHair = (fill: string) => cut(fill, "M-45-28h44l-3 32-8 2-14 22q-24-18-19-56z");
export const moustache = (fill: string) => cut(fill, "M42 22q5 11-8 12C20 38 4 36 1 20q9 9 19 4t22-2z");

export const fangs: Drawing = {
  sneer: line(ink, "M36 33q-12 1-20-7"),
  fang: { ...cut(parchment, "M23 31l9 2-4 15z"), "stroke-width": 1.6 },
};
