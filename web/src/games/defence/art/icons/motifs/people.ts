import * as c from "../../palette";
import { box, cut, dark, disc, inked, line, motif, oval, paired, rod, shade, shine, wash } from "../motif";

export const eye = motif(c.turquoise, (p) => [
  cut(c.white, "M-21 0Q0-23 21 0 0 23-21 0z"),
  cut(p, disc(0, 0, 9)),
  dark(oval(0, 0, 3.6, 5.5)),
  shade("M-21 0Q0-23 21 0 0-13-21 0z"),
  wash(c.white, disc(-3.5, -3, 2)),
]);

export const heart = motif(c.crimson, (p) => [
  cut(p, "M0 18C-30-2-14-25 0-9 14-25 30-2 0 18z"),
  shade("M0 18C14 2 14-6 11-15 22-12 22 3 0 18z"),
  shine("M-14-4q0-8 7-7-5 2-7 7z"),
]);

export const fist = motif(c.skin, (p) => [
  cut(p, "M-8 14l-7-11v-14q4-5 7.5-1 3.5-7 7.5-2 4-4 7.5 1 5-3 7.5 2V4L9 14z"),
  shade("M15-3v7L9 14H0q11-5 15-17z"),
  inked("M-7.5-12v8M0-14v10M7.5-13v10"),
  cut(p, "M-16-3H1q4 5-2 7h-6l-2 5q-8-4-7-12z"),
  cut(c.crimson, box(-10, 13, 21, 7)),
]);

export const palm = motif(c.skin, (p) => [
  rod(p, "M-7 0l-2-15M-1-1v-18M5 0l2-16M10 4l4-13M-7 11l-9-9", 4.6),
  wash(p, "M-9.5-3h21L12 9q-2 6-5 8H-6l-4-8z"),
  inked("M12.3 5Q12 13 7 17"),
  shade("M11 2q1 10-4 15H0q9-5 11-15z"),
  cut(c.crimson, box(-8, 15, 17, 6)),
]);

export const boot = motif(c.tan, (p) => [
  cut(p, "M-12-14H4L3 2q6 5 13 4l4-3q1 12-8 13h-26z"),
  shade("M-12-14h6v24h24q-2 5-6 6h-26z"),
  cut(c.sand, "M-15-19H7l-1 8h-20z"),
  cut(c.earth, box(-14, 14, 27, 4)),
  inked("M-1-5h4M-1 0h4"),
]);

export const hood = motif(c.violet, (p) => [
  cut(p, "M0-21Q15-12 15 6l-3 4 8 10h-40l8-10-3-4Q-15-12 0-21z"),
  shade("M0-21Q15-12 15 6l-3 4 8 10H0z"),
  dark("M0-11Q10-4 10 5L0 13-10 5Q-10-4 0-11z"),
  paired(wash(c.glow, "M1.5 3l6.5-4q0 6-6.5 4z")),
]);

export const beak = motif(c.bone, (p) => [
  cut(c.iron, "M-14-7H3v17l3 10h-25z"),
  cut(p, "M-8-7H4Q19 0 21 17 10 7-5 9z"),
  shade("M-6 4Q12 1 21 17 10 7-5 9z"),
  cut(c.venom, disc(0, -1, 4)),
  cut(c.iron, "M-14-10l2-10H3l2 10 8 1v3h-34v-3z"),
]);

export const person = motif(c.cobalt, (p) => [
  cut(p, "M-14 18q0-18 14-18t14 18z"),
  shade("M3 0q11 2 11 18H5z"),
  cut(c.skin, disc(0, -6, 9)),
  cut(c.steel, "M-10-7q0-9 10-14Q10-16 10-7z"),
  paired(dark(disc(3.5, -3.5, 1.3))),
]);

export const statue = motif(c.gold, (p) => [
  rod(p, "M-4 13l1-9h6l1 9M-13-11l2 9h22l2-9", 4.4),
  cut(p, "M-6-5H6L5 7H-5z"),
  paired(cut(p, "M5-15l7-5-5 10z")),
  cut(p, disc(0, -12, 7)),
  dark(disc(-2.6, -13, 1.2) + disc(2.6, -13, 1.2) + oval(0, -8.5, 1.6, 1.8)),
  cut(c.steel, box(-12, 14, 24, 7)),
  shade(box(3, 14, 9, 7)),
]);

export const hat = motif(c.violet, (p) => [
  cut(p, oval(0, 12, 21, 6)),
  cut(p, "M-12 11Q-8-14 3-20l12 7-9 1 6 23q-12 5-24 0z"),
  shade("M3-20l12 7-9 1 6 23-8 2z"),
  cut(c.gold, "M-11 6q11 4 22 0l1 5q-12 5-24 0z"),
]);

export const mask = motif(c.parchment, (p) => [
  cut(p, "M-15-16q15 6 30 0Q18 14 0 20-18 14-15-16z"),
  shade("M7-14l8-2Q18 14 0 20 11 8 7-14z"),
  paired(dark("M3-2q4-8 9 0-4-2-9 0z")),
  dark("M-8 5q8 4 16 0-2 9-8 9t-8-9z"),
]);

export const lute = motif(c.amber, (p) => [
  cut(c.earth, "M-2.5-2v-13l-2-7h9l-2 7v13z"),
  cut(p, "M0-7Q13 4 12 12 10 21 0 21T-12 12Q-13 4 0-7z"),
  shade("M0-7Q13 4 12 12 10 21 0 21 12 12 0-7z"),
  dark(disc(0, 7, 4) + box(-5, 15, 10, 2)),
  line(c.parchment, "M-1-18v33M1-18v33", 0.7),
]);

export const lyre = motif(c.gold, (p) => [
  line(c.parchment, "M-5-12v26M0-12v27M5-12v26", 1.2),
  rod(c.tan, "M-11-12h22", 2.4),
  paired(rod(p, "M16-17q-7-4-6 6Q22 14 0 16", 4.2)),
  cut(p, box(-8, 16, 16, 5)),
]);

export const note = motif(c.glow, (p) => [
  cut(p, "M0 10v-29h4q2 6 9 8 5 6 0 13 1-9-9-9v18c0 10-18 12-18 3 0-6 9-9 14-4z"),
  shine(oval(-7, 12, 3, 1.8)),
]);

export const notes = motif(c.glow, (p) => [
  cut(p, "M-9 8v-21l26-6V9c0 8-15 10-15 2 0-5 7-7 11-5V-9l-18 4v18c0 8-15 10-15 2 0-5 7-8 11-7z"),
  shade("M-5-8l22-5v3L-5-5z"),
]);
