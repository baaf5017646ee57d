import { cut, type Drawing, disc, holes, wash } from "../../../../platform/art/paper";
import { crimson, ember, gold, parchment, turquoise } from "../../art/palette";

export const PODIUM: Drawing = {
  second: cut(turquoise, "M-28 6H-9V26H-28z"),
  third: cut(crimson, "M9 13H28V26H9z"),
  first: cut(parchment, "M-10-3H10V26H-10z"),
  stitch: holes(ember, "M0 4V20", 3.5, 7),
  star: cut(gold, "M0-29 4-21 13-20 6-14 8-5 0-9-8-5-6-14-13-20-4-21z"),
};

export const TOKEN: Drawing = {
  coin: cut(gold, disc(0, 0, 26)),
  shade: wash(ember, "M18-18A25 25 0 0 1-18 18 40 40 0 0 0 18-18z", 0.45),
  heart: cut(crimson, "M0 15C-20 2-16-13-7-13q5 0 7 6 2-6 7-6C16-13 20 2 0 15z"),
};
