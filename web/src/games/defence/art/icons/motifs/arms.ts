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
  spiked,
  star,
  wash,
} from "../motif";

// Blades and hafts point up; arrows and the bow shoot to the right.

export const sword = motif(c.steel, (p) => [
  rod(c.earth, "M0 10v8", 3.4),
  cut(p, "M0-23l5 7-1 25h-8l-1-25z"),
  shade("M0-23l5 7-1 25H0z"),
  cut(c.gold, "M-10 6q10 4 20 0v4q-10 4-20 0z"),
  cut(c.gold, disc(0, 20, 2.8)),
]);

export const dagger = motif(c.steel, (p) => [
  rod(c.crimson, "M0 7v10", 4),
  cut(p, "M5-21Q9-6 4 5h-9Q-6-11 5-21z"),
  shade("M5-21Q9-6 4 5H0Q0-9 5-21z"),
  rod(c.gold, "M-7 6H7", 2.6),
  cut(c.gold, disc(0, 18, 3)),
]);

const bit = (p: string) => [
  cut(p, "M1-14q7 0 11-7 13 14 0 27-3-9-11-10z"),
  shine("M12-20q12 13 0 25 6-12 0-25z"),
];
const haft = () => rod(c.tan, "M0-18V21", 3.4);
const socket = () => cut(c.iron, box(-4, -15, 8, 12));

export const axe = motif(c.steel, (p) => [haft(), bit(p), cut(p, "M-3-13l-7 4 7 4z"), socket()]);

export const greatAxe = motif(c.steel, (p) => [haft(), paired(bit(p)), socket()]);

export const hammer = motif(c.steel, (p) => [
  haft(),
  cut(p, "M-12-19h24l3 3v11l-3 3h-24l-3-3v-11z"),
  shade("M-15-9h30v4l-3 3h-24l-3-3z"),
  cut(c.gold, box(-3.5, -20, 7, 19)),
]);

export const mace = motif(c.gold, (p) => [
  haft(),
  { ...cut(p, spiked(8, 13, 8)), transform: "translate(0 -9)" },
  cut(p, disc(0, -9, 7.5)),
  shine(disc(-2, -11, 3)),
]);

export const scythe = motif(c.steel, (p) => [
  rod(c.tan, "M10-20 6 21"),
  cut(p, "M12-20Q-12-25-21-2-8-14 11-11z"),
  shade("M-21-2Q-8-18 11-15v4Q-8-14-21-2z"),
]);

export const arrow = motif(c.crimson, (p) => [
  cut(p, "M-22-5.5h7l5 5.5-5 5.5h-7l3-5.5z"),
  rod(c.sand, "M-17 0h28", 2.2),
  cut(c.white, "M22 0 8-7l3 7-3 7z"),
  shade("M22 0H11l-3 7z"),
]);

export const bow = motif(c.tan, (p) => [
  line(c.parchment, "M-3-20-13 0-3 20", 1.3),
  rod(p, "M-4-22q0 5 6 8 9 6 6 14 3 8-6 14-6 3-6 8", 3.6),
  rod(c.crimson, "M8-3v6", 4),
]);

export const shield = motif(c.cobalt, (p) => [
  cut(c.steel, "M0-20q8 5 17 4Q19 11 0 21-19 11-17-16q9 1 17-4z"),
  cut(p, "M0-15.5q6 3.5 13 3.5Q14 8 0 16.5-14 8-13-12q7 0 13-3.5z"),
  shade("M0-20q8 5 17 4Q19 11 0 21z"),
]);

export const armour = motif(c.steel, (p) => [
  cut(p, "M-7-16q7 7 14 0l7 3-2 17-2 6 3 7q-13 5-26 0l3-7-2-6-2-17z"),
  shade("M0-12q4 0 7-4l7 3-2 17-2 6 3 7q-6 2-13 2.5z"),
  paired(cut(p, "M9-16q12-1 12 13-9 1-12-13z")),
  cut(c.earth, box(-10.5, 7, 21, 4)),
  inked("M-9 0q5 2 9-2 4 4 9 2"),
]);

export const helm = motif(c.steel, (p) => [
  cut(c.crimson, "M-3-11q-2-13 11-11 7 2 9 10-8-5-13 1z"),
  cut(p, "M-13 16V-1a13 13 0 0 1 26 0v17L0 20z"),
  shade("M0-14A13 13 0 0 1 13-1v17L0 20z"),
  dark("M-10-1h20v5H2.5v11h-5V4H-10z"),
]);

export const banner = motif(c.crimson, (p) => [
  cut(p, "M-12-16q8-4 15 0t17-1l-6 10 6 9q-10 5-17 1t-15 0z"),
  shade("M3-16q7 4 17-1l-6 10 6 9q-10 5-17 1z"),
  wash(c.glow, star(-1, -7, 6.5)),
  rod(c.sand, "M-13-17v38", 2.6),
  cut(c.gold, disc(-13, -19, 3)),
]);

export const bomb = motif(c.iron, (p) => [
  rod(c.sand, "M5-9q3-9 9-6", 2),
  cut(c.steel, "M0-13l10 5-3 6-10-5z"),
  cut(p, disc(-2, 5, 14)),
  shade("M8-5A14 14 0 0 1-12 15Q8 15 8-5z"),
  shine(oval(-8, 0, 3, 4)),
  cut(c.gold, star(15, -15, 7)),
]);

const MESH = "M-17 0 0 18 17 0 0-18zM-13-10 13 16l5-6M13-10-13 16l-5-6";

export const net = motif(c.parchment, (p) => [
  line(c.ink, MESH, 2.6),
  line(p, MESH, 1.3),
  rod(c.sand, "M-19 15Q-19-18 0-18t19 33Q0 21-19 15z", 1.8),
  cut(c.steel, disc(-19, 16, 3) + disc(0, 18, 3) + disc(19, 16, 3)),
]);

export const spikes = motif(c.steel, (p) => [
  cut(p, "M-19 10l5-20 6 20zM-6 10l6-28 6 28zM8 10l6-20 5 20z"),
  shade("M-14-10l6 20h-6zM0-18l6 28H0zM14-10l5 20h-5z"),
  cut(c.tan, box(-21, 9, 42, 7)),
  holes(c.ink, "M-16 12.5h34", 2, 8),
]);

export const target = motif(c.crimson, (p) => [
  cut(c.parchment, disc(0, 0, 19)),
  line(p, disc(0, 0, 12.5), 5),
  cut(p, disc(0, 0, 5)),
  shade("M13.5-13.5A19 19 0 0 1-13.5 13.5Q14 14 13.5-13.5z"),
]);

export const keep = motif(c.steel, (p) => [
  cut(p, "M-15-19h7v5h4.5v-5h7v5H8v-5h7v11l-4 4 3 24h-28l3-24-4-4z"),
  shade("M5-14h3v-5h7v11l-4 4 3 24H6z"),
  inked("M-11-4h22M-12 4h6M5 2h6"),
  dark("M-5 20v-7a5 5 0 0 1 10 0v7z"),
]);

export const wall = motif(c.stone, (p) => [
  cut(p, "M-21-13h9v6h7v-6H5v6h7v-6h9v26h-42z"),
  shade(box(-21, 6, 42, 7)),
  inked("M-21 0h42M-21 6.5h42M-8 0v6M8 0v6M0 7v6M-14 7v6M14 7v6", 1),
]);

export const anvil = motif(c.steel, (p) => [
  cut(p, "M-21-9h40v6Q8-2 7 4l7 6v4h-26v-4l7-6q0-4-4-4-9-1-12-9z"),
  shade("M-17-4h36Q8-2 7 4l7 6v4H2V0z"),
]);

export const drum = motif(c.crimson, (p) => [
  cut(p, "M-17-6v18q17 11 34 0V-6z"),
  line(c.glow, "M-16-2l5 16 6-13 5 15 5-15 6 13 5-16", 1.6),
  shade("M8-2l9-4v18l-9 4z"),
  cut(c.parchment, oval(0, -6, 17, 7)),
]);

export const drumstick = motif(c.sand, (p) => [rod(p, "M0-12v28", 2.8), cut(c.parchment, disc(0, -14, 5))]);

export const horn = motif(c.bone, (p) => [
  cut(p, "M-20-8l4-2Q-9 8 9-13l10 21Q-14 21-20-8z"),
  shade("M-19-4Q-10 13 16 2l3 6Q-12 20-19-4z"),
  rod(c.gold, "M9-13l10 21M-5-1l-1 12", 3),
]);

export const barb = motif(c.steel, (p) => [
  rod(c.sand, "M0 0v21", 3.4),
  cut(p, "M0-22 10-5 5-7l9 18L3 5v4h-6V5l-11 6 9-18-5 2z"),
  shade("M0-22 10-5 5-7l9 18L3 5v4H0z"),
]);

export const grindstone = motif(c.stone, (p) => [
  cut(p, disc(0, -2, 15)),
  inked("M-10-5q2-6 7-7M10 1q0-9-6-12", 1),
  rod(c.tan, "M-11 19 0-2l11 21", 3),
  cut(c.gold, disc(0, -2, 3.5)),
]);
