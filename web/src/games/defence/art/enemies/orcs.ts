import { cut, disc, halo, holes, line, wash } from "../../../../platform/art/paper";
import { bone, gold, ink, iron, steel, venom, white } from "../palette";
import { BURLY, biped, HULK, hem, kilt, ROBED, STUNTED } from "./bodies";
import { axe, club, doubleAxe, helmet, horns, pauldron, roundShield, sabre, shaft, wood } from "./gear";
import { at, ball, glare, grin, piece, puppet, roundEye, type Shape, solid, teeth, tube } from "./shapes";

const [lime, green, olive, clay, red] = ["#a2d43f", "#55a84c", "#7f9c45", "#d9774e", "#d63a3a"];

const tusked = (hide: string, eyes = glare(gold)): Shape => ({
  ear: cut(hide, "M-7-3l-7-3q0 7 7 8z"),
  skull: solid(hide, "M-8-2Q-8-10 1-10T9-2Q13 8 3 9Q-10 10-8-2z", 3, -5),
  eyes,
  mouth: line(ink, "M-3 6Q3 3.5 9 5.5", 1.2),
  tusks: teeth("M-2.5 6Q-4 3-2.5 .5Q-1 3 .5 5zM6.5 5Q9 3 9.5 0Q11.5 3 9.5 6z"),
  nose: holes(ink, "M3.5 2h2", 1, 1.8),
});

export const goblin = puppet(
  { gait: "walk", strike: "throw", size: 0.57, height: 29, box: [-17, -32, 38, 34] },
  biped({
    build: STUNTED,
    hide: lime,
    coat: "#a5673a",
    dress: kilt(red, 7, -10),
    weapon: at(sabre(), 0, 0, 0.8, 22),
    head: {
      ears: cut(lime, "M-6-4L-18-8Q-16 3-6 4zM6-5L16-9Q15 0 7 2z"),
      hollow: wash("#e58a7a", "M-9-2.5L-15-5Q-13 0-9 1z"),
      skull: ball(lime, 0, 0, 9),
      cap: solid(red, "M-8-5Q-7-11-10-15Q4-17 8-6Q0-8-8-5z", 0, -11),
      eyes: glare(gold),
      grin,
      nose: cut(lime, "M4 0Q10 0 12 3L4 3"),
    },
  }),
);

export const orc = puppet(
  { gait: "walk", strike: "swing", size: 0.88, height: 41, box: [-21, -44, 57, 47] },
  biped({
    build: BURLY,
    hide: green,
    trousers: wood,
    dress: { strap: tube(wood, "M-8-26L7-13", 2.2), kilt: kilt("#b5602f", 9) },
    weapon: axe,
    head: {
      topknot: cut("#33284a", "M2-9Q3-17-5-16Q-11-15-13-9Q-6-13-3-8z"),
      face: tusked(green),
      ring: tube(red, "M-2.5-10.5l4-1", 1.4),
    },
  }),
);

export const armouredOrc = puppet(
  { gait: "walk", strike: "swing", size: 0.95, height: 48, box: [-26, -50, 62, 53] },
  biped({
    build: BURLY,
    hide: green,
    coat: steel,
    trousers: iron,
    dress: { plates: line(iron, "M-10-20q10 3 21 0M-9-16q9 3 18 0", 1), kilt: kilt(iron, 9) },
    weapon: at(club(iron), 0, 0, 0.85),
    shield: roundShield(red),
    shoulder: pauldron(steel),
    head: { face: tusked(green), helmet: helmet(steel) },
  }),
);

export const orcShaman = puppet(
  { gait: "walk", strike: "cast", size: 0.86, height: 43, box: [-16, -46, 53, 49] },
  biped({
    build: ROBED,
    hide: olive,
    coat: "#f0a830",
    dress: { hem: hem(red), beads: holes(bone, "M-5-19q5 7 11 0", 2.2, 2.8) },
    weapon: {
      shaft: shaft(18),
      light: halo(venom, 0, -23, 10, 0.25),
      cross: cut("#8dff7a", "M-2-29h4v4h4v4h-4v4h-4v-4h-4v-4h4z"),
      heart: wash(white, disc(0, -23, 1.5)),
    },
    shield: { drum: ball(bone, 0, 0, 5), sun: holes(red, disc(0, 0, 2.6), 1.4, 2.7) },
    head: {
      antlers: tube(bone, "M-4-8Q-11-11-11-19M-9-12l-6-1M-9-13l3-5M5-8Q10-11 9-19M8-13l-3-4", 1.5),
      pelt: solid("#f6ead0", "M9-5Q7-12-1-12Q-12-11-12 0l-3 8 5-1 1 5 6-4z", -4, -6),
      face: tusked(olive, glare(white)),
      band: tube(red, "M-7.5-5Q0-9 8-6", 1.8),
    },
  }),
);

export const ogre = puppet(
  { gait: "walk", strike: "swing", size: 1.16, height: 65, box: [-35, -72, 94, 76] },
  biped({
    build: HULK,
    hide: clay,
    dress: {
      belly: wash("#f2ab78", disc(4, -20, 9.5)),
      navel: line(ink, "M4-17q1 1.5 2.5 0M-6-28q4 3 8 1", 0.8),
      spots: holes("#80382f", "M-11-35q3-5 8-5M-7-33l3-2", 2, 3.8),
      kilt: kilt("#7a4a8c", 13),
    },
    weapon: at(club(), 0, 0, 1.25),
    shield: { cuff: tube(iron, "M-2.5-5l7 1.5", 2.4) },
    head: {
      horn: solid(bone, "M-2-9Q-1-15 4-17Q3-13 5-8z", 2, -12),
      face: tusked(clay, { eye: roundEye(3, -2.8, 3.7, gold), brow: line(ink, "M-2-7L3-5.5L8-7", 1.8) }),
      earring: line(gold, disc(-10, 3, 2), 1.2),
    },
  }),
);

export const orcChief = puppet(
  { gait: "walk", strike: "swing", size: 1.32, height: 66, box: [-41, -74, 94, 82] },
  biped({
    build: BURLY,
    hide: "#3f8f55",
    coat: "#4c4766",
    trousers: "#4c4766",
    behind: [
      piece("tail", -8, -20, {
        pole: tube(wood, "M-8-20L-12-50", 1),
        banner: solid(red, "M-12-49L-27-47l4 4-4 4 5 2-3 4L-10-35z", -15, -44),
        device: holes(gold, disc(-17, -42, 2.6), 1.3, 2.3),
        finial: ball(gold, -12, -51, 1.8),
      }),
      piece("body", 0, -9, solid(red, "M-6-29Q-20-24-21-4l5-2 3 3 5-3 12 1V-26z", -10, -20)),
    ],
    dress: {
      kilt: kilt(red, 9),
      mirror: ball(gold, 1, -16, 4),
      engraving: holes(ink, disc(1, -16, 2), 0.7, 1.8),
    },
    weapon: at(doubleAxe, 0, 0, 1, 14),
    shoulder: pauldron(gold),
    head: {
      horns: horns(bone, 1.1),
      beard: cut(bone, "M-4 7l2 6 2-2 3 5 2-5 2 1 2-5z"),
      face: tusked("#3f8f55"),
      helmet: at(helmet(gold), 0, -1, 0.9),
    },
  }),
);
