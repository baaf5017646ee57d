import { cut, type Drawing, disc, holes, wash } from "../../../../platform/art/paper";
import { bark, crimson, ember, gold, parchment, turquoise, violet } from "../../art/palette";

export const TALK: Drawing = {
  answer: cut(turquoise, "M0-6H22q6 0 6 6V14q0 6-6 6l2 9-11-9H0q-6 0-6-6V0q0-6 6-6z"),
  word: cut(parchment, "M-21-26H10q7 0 7 7V-1q0 7-7 7H-9l-13 11 2-11q-8 0-8-7V-19q0-7 7-7z"),
  dots: holes(bark, "M-16-10H6", 5.5, 10.5),
};

export const CROWN: Drawing = {
  points: cut(gold, "M-22 16-27-14-12-1 0-22 12-1 27-14 22 16z"),
  shade: wash(ember, "M0-20 12 1 25-11 21 15H0z", 0.3),
  band: cut(ember, "M-23 15H23V24H-23z"),
  pearls: cut(crimson, disc(-26, -16, 4) + disc(0, -24, 4.5) + disc(26, -16, 4)),
  gem: cut(violet, "M0-4 6 4 0 12-6 4z"),
};
