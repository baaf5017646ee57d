import * as c from "../../palette";
import {
  around,
  cut,
  disc,
  inked,
  line,
  motif,
  oval,
  paired,
  rod,
  shade,
  shine,
  spiked,
  wash,
} from "../motif";

export const flame = motif(c.flame, (p) => [
  cut(p, "M0 20C-17 20-19 4-11-7q1 5 4 6Q-9-14 3-22 1-12 9-6q3-3 3-7C21 2 18 20 0 20z"),
  wash(c.gold, "M0 19C-11 18-10 9-6 4l3 3Q-3-2 2-6q0 8 6 12 4 11-8 13z", 0.9),
  shine("M0 19q-7-3 1-11 6 9-1 11z"),
]);

/** It falls to the lower left. */
export const meteor = motif(c.flame, (p) => [
  cut(p, "M-17 0Q-8-13 5-19l-3 8 19-10-9 18 8-3Q13 9 1 17z"),
  wash(c.gold, "M-14 0-2-10l-1 6 16-9-8 15 6-1L0 14z"),
  cut(c.earth, "M-18 3l7-6 9 1 5 8-2 9-9 4-9-5z"),
  shade("M3 6l-2 9-9 4-9-5Q-2 15 3 6z"),
  wash(c.flame, disc(-10, 4, 2.4) + disc(-4, 9, 1.7)),
]);

export const snowflake = motif(c.frost, (p) => [
  around(6, rod(p, "M0 0v-19M-5-16l5 5 5-5", 2.4)),
  cut(c.white, spiked(3, 6, 6)),
]);

export const icicles = motif(c.frost, (p) => [
  paired(cut(p, "M3 18 9-2l10-6 1 11-7 15z")),
  cut(p, "M-5 18-8-9 0-21 8-9 5 18z"),
  shade("M0-21 8-9 5 18H0zM19-8l1 11-7 15H8z"),
  shine("M0-20-7-9l3 20zM-19-7l9 5 3 12z"),
]);

/** Clear enough to show what is frozen in it. */
export const ice = motif(c.frost, (p) => [
  wash(p, "M-18-11l9-8h20l8 9-1 24-8 5h-22l-7-7z", 0.28),
  line(c.white, "M-18-11l9-8h20l8 9-1 24-8 5h-22l-7-7zM-13-4l9-10M8 14l6-7", 1.8),
]);

export const bolt = motif(c.gold, (p) => [
  cut(p, "M-2-21h13L4-6h9L-8 22l5-19h-9z"),
  shine("M-1-20h5L-5 1h-5z"),
]);

export const cloud = motif(c.steel, (p) => [
  cut(p, "M-13 10C-24 9-23-5-13-4-13-16 5-18 8-7 22-11 27 9 13 10z"),
  shade("M-20 4q8 4 13-1 8 6 15 0 6 4 13-1-1 7-8 8h-26q-5 0-7-6z"),
  shine("M-9-5q1-8 9-7-6 2-9 7z"),
]);

export const tornado = motif(c.frost, (p) => [
  cut(p, "M-20-14Q-16 0-6 6q6 6-1 15Q10 15 10 4q8-7 10-18z"),
  shade("M9-12 3 6q1 8-10 15Q10 15 10 4q8-7 10-18z"),
  cut(c.white, oval(0, -14, 20, 5.5)),
  shade(oval(0, -14, 12, 2.6)),
  inked("M-15-4q13 6 27 0M-7 5q8 3 15 0M-2 12h6", 1.2),
]);

export const wind = motif(c.white, (p) => [
  rod(p, "M-19-7H3c10 0 8-14 0-9M-15 1h28c10 0 8-13 1-9M-19 9H3c10 0 8 13 0 8", 2.8),
]);

export const sun = motif(c.gold, (p) => [
  cut(c.flame, spiked(12, 21, 13)),
  cut(p, disc(0, 0, 12)),
  shine("M-9 2Q-10-9 2-9-6-6-9 2z"),
]);

export const moon = motif(c.glow, (p) => [
  cut(p, "M4-19A19 19 0 1 0 18 8 16 16 0 0 1 4-19z"),
  shade("M-18 4Q-12 21 4 19q10-3 14-11Q-2 22-18 4z"),
]);

export const drop = motif(c.venom, (p) => [
  cut(p, "M0-19Q13-1 13 6A13 13 0 0 1-13 6Q-13-1 0-19z"),
  shade("M4-13Q13 0 13 6A13 13 0 0 1-5 18Q13 11 4-13z"),
  shine(oval(-6, 5, 2.4, 4.5)),
]);

export const puddle = motif(c.venom, (p) => [
  cut(p, "M-20 1q-3-6 9-6 9-4 18-1 16 0 13 6-1 4-8 4-8 5-17 2-14 1-15-5z"),
  shade(oval(2, 1, 11, 3)),
  shine(oval(-11, -1, 4, 1.3)),
]);

export const mushroom = motif(c.violet, (p) => [
  cut(c.parchment, "M-4 0h8l3 19H-7z"),
  cut(p, "M-19 2Q-17-17 0-17T19 2Q0 8-19 2z"),
  shade("M-19 2Q4 2 16-7l3 9Q0 8-19 2z"),
  wash(c.parchment, disc(-9, -5, 3) + disc(1, -11, 2.6) + disc(8, -3, 2.6)),
]);

export const roots = motif(c.tan, (p) => [
  paired(
    cut(p, "M7 20Q19 8 14-4l-5-2 4-2q-2-6-8-10Q20-15 21 0l3 3-4 2q0 9-3 15z"),
    cut(p, "M0 20Q9 13 3 4q12 5 7 16z"),
    shade("M13 20Q23 0 13-14 26-4 17 20z"),
  ),
]);

export const herb = motif(c.leaf, (p) => [
  rod(c.sage, "M0-6v26", 1.8),
  paired(
    cut(p, "M0 13Q2 1 17 3 14 16 0 13zM0 1Q1-11 15-11 14 2 0 1z"),
    shade("M0 13 17 3Q14 16 0 13zM0 1l15-12Q14 2 0 1z"),
  ),
  cut(p, "M0-5q-9-8 0-17 9 9 0 17z"),
]);

export const tree = motif(c.leaf, (p) => [
  cut(c.tan, "M-5-4H5Q4 8 13 9q9 1 8 11-3-7-11-5l2 6-9-6-3 7-3-7-9 6 2-6q-8-2-11 5-1-10 8-11Q-4 8-5-4z"),
  shade("M1-4h4Q4 8 13 9q9 1 8 11-3-7-11-5Q1 12 1-4z"),
  cut(p, "M-13 0C-24-1-22-13-13-13-11-24 11-24 13-13 22-13 24-1 13 0L0-3z"),
  shade("M-20-6q10 4 20-3 10 7 20 3-1 5-7 6L0-3l-13 3q-6-1-7-6z"),
]);

export const rock = motif(c.stone, (p) => [
  cut(p, "M-17-4l9-12 15 1 11 12-4 16-15 4-14-6z"),
  shade("M7-15l11 12-4 16-15 4-14-6L5 4z"),
  shine("M-15-4l7-10 9 1z"),
]);

export const mountain = motif(c.stone, (p) => [
  cut(p, "M-22 17-5-19 5-1l5-6 12 24z"),
  cut(c.white, "M-5-19 2-6l-5-1-3 5-2-5-4 1z"),
  shade("M-5-19 5-1l5-6 12 24H2z"),
]);

export const wave = motif(c.turquoise, (p) => [
  cut(p, "M-21 17Q-19-17 4-17q13 1 14 13-8-6-13 0-4 13 16 15v6z"),
  shade("M-8 17Q-10-6 5-4 1 9 21 11v6z"),
  cut(c.white, "M-12-9q6-9 16-8 13 1 14 13-4-4-7-2-2-5-7-3-3-4-8-1-4-2-8 1z"),
]);

export const lotus = motif(c.rose, (p) => [
  paired(cut(p, "M0 12Q8-3 22 2 16 15 0 12z"), shade("M0 12Q8-3 22 2 16 15 0 12z")),
  paired(cut(p, "M0 12Q0-7 15-11 18 7 0 12z")),
  cut(p, "M0 12Q-14-2 0-17 14-2 0 12z"),
  shine("M0 10Q-10-2 0-14z"),
]);

export const mound = motif(c.earth, (p) => [
  cut(p, "M-21 5l5-6 6 1 4-4 7 2 6-2 5 4h4l5 5z"),
  shade("M-21 5 4 1l8-1h4l5 5z"),
]);
