import * as c from "../../palette";
import {
  around,
  box,
  cut,
  dark,
  disc,
  holes,
  inked,
  motif,
  oval,
  paired,
  rod,
  shade,
  shine,
  wash,
} from "../motif";

export const flask = motif(c.venom, (p) => [
  cut(c.tan, box(-3.5, -21, 7, 6)),
  cut(c.frost, "M-6-16H6v3H4.5v6A14 14 0 1 1-4.5-7v-6H-6z"),
  cut(p, "M-13.3 2q7-3 13 0t13.6 0A14 14 0 1 1-13.3 2z"),
  shade("M13.3 2A14 14 0 0 1-6 19Q9 16 8 3z"),
  shine(disc(-6, 8, 2.4) + disc(0, 13, 1.5)),
]);

export const vial = motif(c.venom, (p) => [
  cut(c.frost, "M-6-19H6v3H4v9l12 22q1 4-3 4h-26q-4 0-3-4L-4-7v-9h-2z"),
  cut(p, "M-8.5 1h17L16 15q1 4-3 4h-26q-4 0-3-4z"),
  shade("M3 1h5.5L16 15q1 4-3 4H7z"),
  shine(disc(-5, 12, 2.4) + disc(0, 6, 1.5)),
]);

export const cauldron = motif(c.venom, (p) => [
  paired(rod(c.iron, "M9 13l3 6")),
  cut(c.iron, "M-14-6Q-24 16 0 17T14-6z"),
  shade("M7-6h7Q24 16 0 17 14 10 7-6z"),
  cut(p, "M-15-7q2-8 9-5 5-7 11-1 8-2 10 6z"),
  rod(c.steel, "M-16-6h32"),
]);

export const book = motif(c.crimson, (p) => [
  cut(c.parchment, "M-15 12h29v8h-25q-4 0-4-8z"),
  cut(p, "M-11-20h27v33h-27q-4 0-4 4v-33q0-4 4-4z"),
  shade("M-15-16q0-4 6-4v33q-6 0-6 4z"),
  wash(c.gold, "M15-19v6l-6-6zM15 12V6l-6 6z"),
  inked("M-9 16.5h22", 0.7),
]);

export const openBook = motif(c.cobalt, (p) => [
  cut(p, "M-22-8h44v22H4l-4 2-4-2h-18z"),
  paired(cut(c.parchment, "M0-9q8-6 19-3v22Q8 8 0 13z"), inked("M4-4q5-3 11-2M4 1q5-3 11-2M4 6q5-3 11-2", 1)),
  shade("M0-9l4-2v22l-4 2z"),
]);

export const scroll = motif(c.parchment, (p) => [
  cut(p, box(-13, -15, 26, 30)),
  rod(c.sand, "M-15-16h30M-15 16h30", 5),
  inked("M-8-7H8M-8-2H8M-8 3h6"),
  cut(c.crimson, disc(6, 7, 4)),
]);

export const hourglass = motif(c.gold, (p) => [
  cut(c.frost, "M-12-16h24Q12-4 3 0q9 4 9 16h-24Q-12 4-3 0q-9-4-9-16z"),
  wash(p, "M-9-9H9Q6-3 1-1v8l9 8h-20l9-8v-8q-5-2-8-8z"),
  shade("M6-16h6Q12-4 3 0q9 4 9 16H7Q7 4 0 0q6-5 6-16z"),
  rod(c.ember, "M-14-18h28M-14 18h28", 3.6),
]);

export const clock = motif(c.gold, (p) => [
  cut(p, disc(0, 0, 19)),
  cut(c.parchment, disc(0, 0, 14.5)),
  around(4, inked("M0-13v2.5")),
  shade("M13.5-13.5A19 19 0 0 1-13.5 13.5Q14 14 13.5-13.5z"),
  inked("M0-8v8l6 4", 2.4),
]);

export const gear = motif(c.amber, (p) => [
  around(8, cut(p, "M-4.5-12l1.5-8h6l1.5 8z")),
  cut(p, disc(0, 0, 14)),
  shade(disc(0, 0, 9)),
  dark(disc(0, 0, 4.5)),
]);

export const lantern = motif(c.venom, (p) => [
  rod(c.steel, disc(0, -17, 3.5), 1.4),
  cut(p, "M-11-6h22L8 15H-8z"),
  wash(c.white, "M0-3Q9 10 0 12-9 10 0-3z"),
  cut(c.iron, "M-14-5 0-15 14-5zM-10 15h20v5h-20z"),
]);

export const tomb = motif(c.stone, (p) => [
  cut(p, "M-13 17V-6a13 13 0 0 1 26 0v23z"),
  shade("M5-18q8 4 8 12v23H7V-6z"),
  inked("M-7-5H4M-7 1H4M-7 7h7", 1.8),
  cut(p, box(-17, 15, 34, 5)),
]);

export const gate = motif(c.flame, (p) => [
  cut(c.stone, "M-19 20V-2q2-14 19-20Q17-16 19-2v22z"),
  cut(p, "M-12 20V-1q1-9 12-13Q11-10 12-1v21z"),
  paired(inked("M12 0h7M12 10h7M7-10l5-5", 1)),
]);

export const bars = motif(c.steel, (p) => [
  rod(p, "M-15-18v36M-5-18v36M5-18v36M15-18v36M-19-13h38M-19 13h38", 2),
]);

export const chain = motif(c.steel, (p) => [
  rod(p, oval(-13, 0, 7.5, 5) + oval(13, 0, 7.5, 5), 2.6),
  rod(p, "M-8 0H8", 3.6),
]);

export const lock = motif(c.gold, (p) => [
  rod(c.steel, "M-8 0v-9a8 8 0 0 1 16 0v9", 4),
  cut(p, "M-14-3h28v17q0 5-5 5H-9q-5 0-5-5z"),
  shade("M7-3h7v17q0 5-5 5H7z"),
  dark(`${disc(0, 5, 3.4)}M-1.5 6h3l1 8h-5z`),
]);

export const barrier = motif(c.gold, (p) => [
  paired(rod(c.tan, "M14-10v22")),
  cut(p, box(-21, -7, 42, 10)),
  dark("M-18 3l5-10h6l-5 10zM-5 3 0-7h6L1 3zM8 3l5-10h6L14 3z"),
]);

export const bell = motif(c.gold, (p) => [
  cut(c.ember, disc(0, 15, 4.5) + disc(0, -17, 3.4)),
  cut(p, "M-18 14q7-7 7-18Q-10-16 0-16T11-4q0 11 7 18z"),
  shade("M3-16q8 2 8 12 0 11 7 18H7Q4 0 3-16z"),
  inked("M-14 9h28", 1),
]);

export const weight = motif(c.iron, (p) => [
  rod(p, disc(0, -12, 5.5)),
  cut(p, "M-11-7h22l7 25h-36z"),
  shade("M5-7h6l7 25H8z"),
  shine("M-10-5h4l-4 20h-5z"),
]);

export const spyglass = motif(c.gold, (p) => [
  cut(p, box(-21, -3.5, 14, 7)),
  cut(c.earth, box(-9, -5.5, 16, 11)),
  cut(p, box(5, -8, 13, 16)),
  cut(c.frost, oval(18, 0, 3.4, 8)),
  shade("M-21 1h12v4.5H5V8h11V3z"),
]);

export const curtains = motif(c.crimson, (p) => [
  cut(c.tan, box(-21, 15, 42, 6)),
  paired(cut(p, "M2-19h19v35h-8q0-7 4-11Q4-2 2-19z"), shade("M12-19h4l3 24q-6-8-7-24z")),
  cut(c.gold, "M-21-21h42v5q-5 5-10.5 0Q5-11 0-16q-5 5-10.5 0Q-16-11-21-16z"),
]);

export const temple = motif(c.parchment, (p) => [
  rod(p, "M-14-5v19M-5-5v19M5-5v19M14-5v19", 4),
  cut(p, "M-21-5 0-19 21-5zM-20 14h40v6h-40z"),
  shade("M-11-8 0-15 11-8zM-20 17h40v3h-40z"),
]);

export const wagon = motif(c.steel, (p) => [
  cut(p, "M-19 9V-6q1-9 10-9H9q9 0 10 9V9z"),
  shade(box(-19, 1, 38, 8)),
  inked("M-7-15V9M7-15V9"),
  holes(c.ink, "M-15-3h32", 2, 5),
  paired(cut(c.tan, disc(11, 11, 7)), dark(disc(11, 11, 2.2))),
]);
