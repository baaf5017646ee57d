import * as c from "../../palette";
import {
  box,
  cut,
  dark,
  disc,
  holes,
  inked,
  line,
  motif,
  oval,
  paired,
  rod,
  shade,
  shine,
  star,
  wash,
} from "../motif";

export const coin = motif(c.gold, (p) => [
  cut(p, disc(0, 0, 18)),
  line(c.ember, disc(0, 0, 13), 1.8),
  wash(c.ember, star(0, 0, 10)),
  shine("M-16 2Q-17-16 2-16-12-12-16 2z"),
]);

const stack = (p: string, x: number, top: number, count: number) =>
  Array.from({ length: count }, (_, index) => top + 5.5 * (count - 1 - index)).flatMap((y) => [
    cut(c.amber, `M${x - 10} ${y}v4q10 7 20 0v-4z`),
    cut(p, oval(x, y, 10, 3.8)),
  ]);

export const coins = motif(c.gold, (p) => [stack(p, 9, -14, 5), stack(p, -9, 0, 3)]);

export const ingot = motif(c.gold, (p) => [
  cut(p, "M-20 10l5-13 9-6h21l5 12-9 7z"),
  shade("M7-3l8-6 5 12-9 7z"),
  shine("M-14-3l8-5h19L7-3z"),
  inked("M-15-3H7l4 13M7-3l8-6", 1),
]);

export const purse = motif(c.tan, (p) => [
  cut(p, "M-5-9l-6-10 7 2 4-3 4 3 7-2-6 10Q20 1 17 13q-2 7-17 7t-17-7Q-20 1-5-9z"),
  shade("M5-9Q20 1 17 13q-2 7-17 7Q16 12 5-9z"),
  rod(c.crimson, "M-6-9H6", 2.4),
  coin(0, 7, 0.42),
]);

export const chest = motif(c.ember, (p) => [
  cut(p, "M-19 16V-4q0-11 10-11H9q10 0 10 11v20z"),
  shade(box(-19, -1, 38, 17)),
  paired(cut(c.gold, box(10, -15, 4.5, 31))),
  inked("M-19-1h38"),
  cut(c.gold, box(-4.5, -5, 9, 11)),
  dark(oval(0, 0.5, 1.5, 2.6)),
]);

export const crown = motif(c.gold, (p) => [
  cut(p, "M-15 13l-5-22 11 8 9-14 9 14 11-8-5 22z"),
  shade("M-16 7h32l-1 6h-30z"),
  cut(p, disc(-19, -10, 2.6) + disc(0, -15, 2.6) + disc(19, -10, 2.6)),
  cut(c.crimson, "M0-3l4 5-4 5-4-5z"),
]);

export const gem = motif(c.crimson, (p) => [
  cut(p, "M-10-14h20l9 10L0 18-19-4z"),
  shine("M-10-13h9l-6 9h-11z"),
  shade("M10-14l9 10L0 18 7-4z"),
  inked("M-19-4h38M0-14-7-4 0 18 7-4z", 1),
]);

export const goblet = motif(c.gold, (p) => [
  cut(p, "M-14-16h28Q14 2 3 5v8l8 4v3h-22v-3l8-4V5Q-14 2-14-16z"),
  shade("M7-16h7Q14 2 3 5v8l8 4v3H0V3q8-6 7-19z"),
  cut(c.frost, oval(0, -16, 14, 3.5)),
  cut(c.crimson, disc(0, -5, 3)),
]);

export const trophy = motif(c.gold, (p) => [
  paired(rod(p, "M12-12h8q0 11-12 12", 2.4)),
  goblet(0, 0, 1, 0, p),
  cut(c.amber, oval(0, -16, 14, 3.5)),
]);

export const laurel = motif(c.leaf, (p) => [
  paired(
    rod(p, "M0 19Q22 14 16-12", 1.2),
    cut(
      p,
      "M5 18q7-6 14 0-7 5-14 0zM12 13q3-8 11-6-2 8-11 6zM16 4q-1-8 7-11 2 8-7 11zM16-6q-6-7 0-14 6 7 0 14z",
    ),
    cut(p, "M9 15q-4-6 0-11 4 5 0 11zM16 3q-7-2-6-9 7 2 6 9z"),
  ),
]);

export const stamp = motif(c.tan, (p) => [
  cut(p, "M-4 6l1-12c-11-7-3-14 3-14s14 7 3 14L4 6z"),
  shine(disc(-2.5, -14, 2.2)),
  cut(c.gold, "M-10 5h20l4 9h-28z"),
  shade("M3 5h7l4 9H4z"),
]);

export const die = motif(c.parchment, (p) => [
  cut(p, "M0-19 17-10v20L0 19-17 10v-20z"),
  shade("M0-1l17-9v20L0 19z"),
  inked("M-17-10 0-1l17-9M0-1v20", 1),
  wash(c.crimson, oval(0, -10, 4, 2.6)),
  dark(disc(-12, -1, 2.2) + disc(-5, 10, 2.2) + disc(5, 11, 2) + disc(8.5, 4.5, 2) + disc(12.5, -2, 2)),
]);

export const scales = motif(c.gold, (p) => [
  paired(line(c.parchment, "M14-11 8 4M14-11l6 15", 1.1), cut(p, "M6 4h16q-1 7-8 7T6 4z")),
  rod(p, "M0-17v34M-15-11h30M-8 18H8"),
  cut(p, disc(0, -17, 3.4)),
]);

export const ribbon = motif(c.crimson, (p) => [
  cut(p, "M17-15H5L-7 13H5z"),
  shade("M17-15H5L-7 13H5z"),
  cut(p, "M-17-15h12L7 13H-5z"),
  line(c.parchment, "M-10.5-14 1 12", 2.4),
]);

export const roundMedal = motif(c.ember, (p) => [
  cut(p, disc(0, 0, 17)),
  shade(disc(0, 0, 12)),
  cut(c.tan, disc(0, 0, 6)),
]);

export const chart = motif(c.parchment, (p) => [
  cut(p, "M-20-13l13-4 14 4 13-4v30L7 17-7 13l-13 4z"),
  shade("M-7-17l14 4v30L-7 13z"),
  holes(c.earth, "M-15 10Q-12-8-2 1T10-3", 2.6, 4.4),
  line(c.crimson, "M9-10l7 7M16-10l-7 7", 2.6),
]);
