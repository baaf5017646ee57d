import * as c from "../../palette";
import { box, cut, dark, disc, holes, inked, line, motif, oval, paired, rod, shade, wash } from "../motif";

// Whatever is seen from the side faces right.

/** Any ordinary enemy. */
export const foe = motif("#8fd065", (p) => [
  paired(cut(p, "M10-6l12-6q0 12-11 16z")),
  cut(p, "M-13-2a13 13 0 0 1 26 0Q14 15 0 16T-13-2z"),
  shade("M6-13q8 4 7 13Q13 15 0 16 11 5 6-13z"),
  paired(cut(c.glow, "M2 0l8-5q1 8-8 5z")),
  dark("M-7 7q7-3 14 0-1 6-7 6t-7-6z"),
  paired(wash(c.white, "M2 12l2-7 2 6z")),
]);

/** Any boss. */
export const demon = motif(c.crimson, (p) => [
  paired(cut(c.bone, "M6-10q9-2 8-12 11 11 0 21z")),
  cut(p, "M-13-7q13-10 26 0l2 14-8 11H-7l-8-11z"),
  shade("M0-12q7 0 13 5l2 14-8 11H0z"),
  paired(cut(c.gold, "M2 2l9-6q1 8-9 6z")),
  dark("M-9 8H9l-4 7H-5z"),
  paired(wash(c.white, "M3 15l4-10 1 8zM0 8h3l-1.5 3z")),
]);

export const skull = motif(c.bone, (p) => [
  cut(p, "M-9 10q-8-3-7-13 1-15 16-15T16-3q1 10-7 13v8H-9z"),
  shade("M7-17q10 4 9 15 0 9-7 12v8H5V8q9-8 2-25z"),
  paired(dark(oval(6.5, -1, 4.4, 4.8))),
  dark("M0 4l2.5 5h-5z"),
  inked("M-4.5 13v5M0 13v5M4.5 13v5"),
]);

export const skeleton = motif(c.bone, (p) => [
  rod(p, "M0-2v22M-7 9q7 3 14 0M-6 15q6 3 12 0M-18-10l3 12 7 1H8l7-1 3-12", 2.6),
  skull(0, -10, 0.62, 0, p),
]);

export const bone = motif(c.bone, (p) => [
  cut(p, "M-3-11c-9-4-2-14 3-7 5-7 12 3 3 7v22c9 4 2 14-3 7-5 7-12-3-3-7z"),
  shade(box(0.5, -11, 2.5, 22)),
]);

export const golem = motif(c.bone, (p) => [
  paired(cut(p, "M12-12l5-9 3 11zM14-3h8l1 20H12z")),
  cut(p, "M-19-10q19-9 38 0l1 8-9 4-3 17H-8l-3-17-9-4z"),
  shade("M3-14l16 4 1 8-9 4-3 17H3z"),
  inked("M-8 4q8 4 16 0M-7 9q7 4 14 0M-6 14q6 3 12 0", 2),
  skull(0, -10, 0.55, 0, p),
  paired(wash(c.turquoise, disc(3.6, -10.5, 1.5))),
]);

export const ghost = motif(c.frost, (p) => [
  cut(p, "M-12-6a12 12 0 0 1 24 0Q13 16-16 20q6-6 5-11l-6 1q5-6 5-16z"),
  shade("M8-14q5 4 4 10Q11 16-16 20 11 9 8-14z"),
  dark(oval(-4.5, -7, 2.4, 3.4) + oval(4.5, -7, 2.4, 3.4) + oval(0, 2, 2.4, 3.4)),
]);

export const wolf = motif(c.steel, (p) => [
  cut(p, "M-10-8l-1-13 9 9 3-8 4 11 5 5 11 3-2 6-12 2 9 3-3 4-11-1-3 9-6-5-7 3 1-7-7-1 6-6-5-3z"),
  shade("M-10-8Q-8 8 7 7l9 3-3 4-11-1-3 9-6-5-7 3 1-7-7-1 6-6-5-3z"),
  cut(c.gold, "M-1-6l7 3q-6 3-7-3z"),
  dark(disc(19, 0, 2.4)),
  cut(c.white, "M12 6l2 4 2-4.5z"),
]);

export const bear = motif(c.tan, (p) => [
  paired(cut(p, disc(12, -13, 6)), shade(disc(12, -13, 3))),
  cut(p, "M-15-6q3-10 15-10T15-6l4 11-4 1Q12 19 0 19T-15 6l-4-1z"),
  shade("M7-15q6 3 8 9l4 11-4 1Q12 19 0 19 14 4 7-15z"),
  cut(c.sand, oval(0, 8, 8, 9)),
  dark("M-4 1h8L0 6zM-5 9q5-3 10 0 0 7-5 7t-5-7z"),
  paired(dark("M4-3l7-4q0 6-7 4z"), wash(c.white, "M1.5 8h3L3 12.5z")),
]);

export const dragon = motif(c.crimson, (p) => [
  cut(c.bone, "M-8-7q-9-4-11-13 7 7 17 8zM-1-10q-5-4-5-11 4 6 11 10z"),
  cut(c.gold, "M-11-5l-10 3 6 4-7 6 6 2-4 8 8-2z"),
  cut(p, "M-16 20Q-18-12 0-12l9 5 9-1 3 7L4 3l12 6-3 4L0 10q-3 4 0 10z"),
  shade("M-7 20q-3-14 3-15l8-2 12 6-3 4L0 10q-3 4 0 10z"),
  cut(c.gold, "M-3-7l8 3q-7 4-8-3z"),
  cut(c.white, "M9 2l2 4 2-5zM15 .5l2 4 2-5z"),
]);

export const wing = motif(c.white, (p) => [
  cut(p, "M-17 12Q-18-12 20-19q0 8-8 11l5 1q-3 7-11 7l4 3q-5 5-12 3l2 4q-8 5-17 2z"),
  shade("M-17 12Q-14-4 4-8q-8 7-6 14l2 4q-8 5-17 2z"),
]);

export const batWing = motif(c.violet, (p) => [
  cut(p, "M-18 12Q-15-8-4-18q17 1 25 16-8-4-11 7-8-5-13 5-8-4-15 2z"),
  shade("M-4-18 10 5q-8-5-13 5z"),
  inked("M-4-18-3 10M-4-18 10 5", 1),
]);

export const imp = motif(c.crimson, (p) => [
  batWing(12, -3, 0.55),
  batWing(-12, -3, -0.55),
  rod(p, "M0 8q-1 12 9 9", 2),
  cut(p, "M8 13l7 2-5 6z"),
  paired(cut(c.bone, "M2-8l6-8v11z")),
  cut(p, disc(0, 1, 10)),
  paired(cut(c.gold, "M1 1l6-4q1 6-6 4z")),
  inked("M-4 6q4 3 8 0"),
]);

export const rat = motif(c.stone, (p) => [
  rod(c.rose, "M-13 7q-11-3-5-15", 1.8),
  cut(p, "M-15 11Q-16-9 0-7q10 1 20 13-6 5-14 5z"),
  shade("M-15 6q18 4 35 0-6 5-14 5h-21z"),
  cut(c.rose, disc(5, -7, 4.5) + disc(20, 6, 1.8)),
  dark(disc(11, 2, 1.7)),
]);

export const snake = motif(c.venom, (p) => [
  rod(p, "M-17 15q9 5 24 1Q17 9 0 5T-5-12h6", 6.5),
  line(c.crimson, "M13-10h5l3-3M18-10l3 3", 1.5),
  cut(p, "M-3-17q12-4 18 6-6 8-18 4z"),
  dark(disc(6, -13, 1.7)),
  holes(c.moss, "M-15 16q9 4 22 0Q17 9 0 5T-7-10", 2.6, 6),
]);

export const snail = motif(c.amber, (p) => [
  rod(c.sage, "M14 0l-2-9M17 0l3-9", 1.4),
  cut(c.sage, "M-21 15q10-7 30-7-1-11 7-11 7 2 2 14-2 4-8 4z"),
  cut(p, disc(-4, -1, 13)),
  inked("M-4 0q-4-3 1-5 7 1 4 8-6 6-11-1-3-7 2-11", 1.8),
]);

export const paw = motif(c.sand, (p) => [
  cut(p, "M0 0q5 0 10 9 3 10-10 7-13 3-10-7 5-9 10-9z"),
  paired(cut(p, oval(5.5, -10, 4.2, 6) + oval(14, -1, 3.8, 5))),
]);

export const feather = motif(c.white, (p) => [
  cut(p, "M0 14Q-12 4-7-8l4 3-2-6q2-7 7-10 9 10 6 21L4 2l3 3Q5 11 0 14z"),
  shade("M2-21q9 10 6 21L4 2l3 3Q5 11 0 14z"),
  rod(p, "M0 21 1-8", 0.8),
]);

export const hide = motif(c.flame, (p) =>
  [
    [0, 10],
    [-7, 1],
    [7, 1],
    [-14, -8],
    [0, -8],
    [14, -8],
  ].flatMap(([x, y]) => [
    cut(p, `M${x} ${y}m-7-6q7-3 14 0 1 11-7 17-8-6-7-17z`),
    wash(c.gold, `M${x} ${y}m-4 1 4 2 4-2q-1 5-4 7-3-2-4-7z`),
  ]),
);

export const glare = motif(c.glow, (p) => [
  paired(cut(p, "M3 5 21-7Q20 12 3 5z"), dark(oval(13, 2.5, 1.6, 3.6))),
]);
