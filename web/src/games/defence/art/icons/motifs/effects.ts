import * as c from "../../palette";
import {
  around,
  box,
  cut,
  dark,
  disc,
  holes,
  line,
  motif,
  oval,
  rod,
  shade,
  shine,
  spiked,
  wash,
} from "../motif";

// Whatever moves goes to the right.

export const burst = motif(c.flame, (p) => [cut(p, spiked(9, 21, 12)), wash(c.glow, spiked(9, 13, 7))]);

export const sparkle = motif(c.white, (p) => [cut(p, "M0-20Q3-3 20 0 3 3 0 20-3 3-20 0-3-3 0-20z")]);

export const fiveStar = motif(c.gold, (p) => [
  cut(p, spiked(5, 20, 9.5)),
  around(5, shade("M0 0v-20l5.6 12.3z")),
]);

export const rays = motif(c.glow, (p) => [around(12, wash(p, "M-1-11-2.4-21h4.8L1-11z", 0.9))]);

export const ring = motif(c.glow, (p) => [rod(p, disc(0, 0, 19), 2)]);

/** A circle on the ground. */
export const ripples = motif(c.glow, (p) => [
  wash(p, oval(0, 0, 20, 7), 0.35),
  line(p, oval(0, 0, 20, 7), 1.8),
  line(p, oval(0, 0, 12, 3.8), 1.2),
]);

export const spiral = motif(c.violet, (p) => [
  rod(p, "M0 0c4-4 8 3 2 6S-10 1-6-6s19-6 19 6S-4 21-14 11-17-14-6-18", 3.2),
]);

export const whirl = motif(c.white, (p) => [around(3, cut(p, "M-13-14Q8-29 21-3 7-19-13-14z"))]);

export const vortex = motif(c.violet, (p) => [
  around(6, cut(p, "M-8-4Q-9-20 9-20-1-15 4-7z")),
  dark(disc(0, 0, 9)),
  line(c.white, disc(0, 0, 9), 1.2),
]);

export const blackHole = motif(c.rose, (p) => [
  wash(p, disc(0, 0, 16), 0.5),
  rod(p, oval(0, 0, 21, 6), 2.4),
  dark(disc(0, 0, 12)),
  line(c.white, disc(0, 0, 12), 1.3),
  rod(p, "M-21 0a21 6 0 0 0 42 0", 2.4),
]);

export const slash = motif(c.white, (p) => [
  wash(p, "M-22 6Q-4-16 18-2L9 7Q-4-5-22 6z", 0.3),
  wash(p, "M-22 0Q0-22 22-3l-7 1 2 5-6-2Q-2-13-22 0zM-17 8Q-4-1 9 5L7 8Q-4 3-17 8z"),
]);

export const claws = motif(c.white, (p) => [
  cut(p, "M-2-20Q-6-2-20 10-14-8-2-20zM11-19Q4 5-13 19-4-4 11-19zM20-10Q15 9 0 20 7 2 20-10z"),
]);

export const speed = motif(c.white, (p) => [wash(p, "M-20-10 12-12v4zM-14 0l34-2v4zM-20 10 8 8v4z", 0.85)]);

/** It shines downwards. */
export const beam = motif(c.glow, (p) => [
  wash(p, "M-4-21h8l7 42h-22z", 0.7),
  wash(c.white, "M-1.5-21h3L5 21H-5z", 0.9),
]);

export const ray = motif(c.glow, (p) => [rod(p, "M-19 0h38", 4.6), line(c.white, "M-19 0h38", 1.6)]);

export const zigzag = motif(c.gold, (p) => [cut(p, "M-22 2-6-9l1 7 12-6 1 6 14-1L4 9 3 2-9 8l-1-7z")]);

export const missile = motif(c.violet, (p) => [
  cut(p, "M11-8Q2-10-11-8l7 4-18 4 18 4-7 4Q2 10 11 8z"),
  shine("M10-5-12 0l22 5z"),
  cut(c.white, "M11-12q2 10 11 12-9 2-11 12Q9 2 0 0q9-2 11-12z"),
]);

export const orb = motif(c.violet, (p) => [
  cut(p, disc(0, 0, 16)),
  shade("M11.4-11.4A16 16 0 0 1-11.4 11.4Q11 11 11.4-11.4z"),
  shine(oval(-6, -6, 4.5, 4)),
]);

export const chevrons = motif(c.venom, (p) => [
  cut(p, "M0-19 15-6v9L0-9-15 3v-9zM0-3 15 10v9L0 7-15 19v-9z"),
]);

export const pointer = motif(c.white, (p) => [
  cut(p, "M-18-5H2v-9L20 0 2 14V5h-20z"),
  shade("M-18 1h37L2 14V5h-20z"),
]);

export const crack = motif(c.ink, (p) => [wash(p, "M-2-19h7L0-8l7 7-7 8 3 13-8-14 6-7-7-6z")]);

export const sights = motif(c.crimson, (p) => [
  rod(p, `${disc(0, 0, 15)}M0-20v9M0 20v-9M-20 0h9M20 0h-9`, 2.4),
]);

export const snore = motif(c.white, (p) => [rod(p, "M-17 5h10l-10 12h10M0-16h16L0 3h16", 3.4)]);

export const dizzy = motif(c.gold, (p) => [
  line(c.glow, oval(0, 0, 16, 5), 1.5),
  fiveStar(-15, -1, 0.32, 0, p),
  fiveStar(1, 4, 0.38, 0, p),
  fiveStar(15, -3, 0.32, 0, p),
]);

export const sound = motif(c.glow, (p) => [rod(p, "M-9-7q5 7 0 14M-2-12q9 12 0 24M5-18q13 18 0 36", 2.6)]);

export const cycle = motif(c.turquoise, (p) => [
  around(2, rod(p, "M-16-6A17 17 0 0 1 11-13", 3.4), cut(p, "M17-19 18-4 4-8z")),
]);

export const plus = motif(c.venom, (p) => [
  cut(p, "M-6-18H6v12h12V6H6v12H-6V6h-12V-6h12z"),
  shine(box(-4.5, -16, 4, 12)),
]);

export const bubbles = motif(c.venom, (p) => [
  cut(p, disc(-8, 9, 7) + disc(9, -1, 5.5) + disc(-3, -13, 4)),
  shine(disc(-10, 7, 2.2) + disc(7.5, -3, 1.8)),
]);

export const shards = motif(c.steel, (p) => [around(7, cut(p, "M0-12l-4-6 7-4 1 6z"))]);

export const sigil = motif(c.violet, (p) => [
  wash(c.ink, disc(0, 0, 19), 0.45),
  line(p, `${disc(0, 0, 19)}M0-19 19 0 0 19-19 0z${box(-13.4, -13.4, 26.8, 26.8)}`, 1.8),
]);

export const dome = motif(c.frost, (p) => [
  wash(p, "M-21 16V3a21 21 0 0 1 42 0v13z", 0.14),
  line(p, "M-21 16V3a21 21 0 0 1 42 0v13z", 2),
  line(c.white, "M-16 0q1-10 10-13", 2),
]);

export const infinity = motif(c.gold, (p) => [rod(p, "M0 0C-22-24-28 24 0 0S22 24 0 0z", 4)]);

export const threads = motif(c.turquoise, (p) => [around(3, rod(p, oval(0, 0, 20, 7.5), 1.8))]);

export const bounce = motif(c.white, (p) => [holes(p, "M-21-14-11 14Q-4-14 9 2", 3, 5)]);
