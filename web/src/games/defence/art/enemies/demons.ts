import { cut, disc, halo, holes, line, wash } from "../../../../platform/art/paper";
import { bone, flame, gold, ink, violet, white } from "../palette";
import { BURLY, biped, HULK, hem, kilt, leatherWing, ROBED, SLIM, STUNTED, wings } from "./bodies";
import { club, fork, horns, pauldron, sabre, shaft } from "./gear";
import { at, ball, fire, glare, grin, piece, puppet, type Shape, solid, teeth, tube, ward } from "./shapes";

const [orange, pink, scarlet, soot, lilac] = ["#ff8a3a", "#f4607a", "#d8363c", "#3d2c4d", "#a56be8"];

export const impish = (hide: string, eyes = gold): Shape => ({
  ear: cut(hide, "M-7-3l-8-3q1 8 8 9z"),
  skull: ball(hide, 0, 0, 9),
  eyes: glare(eyes),
  grin,
});

/** The div of the miniatures: flaming brows, a ring in its ear, and tusks. */
export const div = (hide: string, eyes = gold): Shape => ({
  ear: cut(hide, "M-7-3l-8-1q2 7 8 6z"),
  ring: line(gold, disc(-10, 4, 2), 1.1),
  skull: solid(hide, "M-8-3Q-7-10 1-10T9.5-3L11 5L4 12L-7 7z", 3, -4),
  eyes: glare(eyes),
  brows: wash(gold, "M3-3.5L-5-5L-6-9L-3-7L-2-9zM5-3.5L10-5L11-9L8.5-7L8-8.5z"),
  mouth: wash(ink, "M-4 3Q3 4.5 10 2.5L8 7.5L3.5 9L-2 7.5z"),
  tongue: wash(flame, "M0 7q3.5-2 6.5 0l-3 1.4z"),
  fangs: teeth("M-3 3l1 6 2.5-5.5zM6 3.5l2 5.5 1.5-6.5z"),
});

export const barbedTail = (hide: string, y = -10) =>
  piece(
    "tail",
    -5,
    y,
    at(
      { whip: tube(hide, "M0 0Q-13 4-13-7", 1.8), barb: cut(hide, "M-16.5-6L-13-13L-9.5-6L-13-7.5z") },
      -5,
      y,
    ),
  );

export const imp = puppet(
  { gait: "walk", strike: "throw", size: 0.74, height: 38, box: [-20, -41, 42, 43] },
  biped({
    build: SLIM,
    hide: orange,
    trousers: "#6a3aa8",
    behind: [barbedTail(orange)],
    dress: { kilt: kilt("#6a3aa8", 7, -10), ward: at(ward, 1, -15, 0.8) },
    weapon: at(fire(violet, white), 1, -2, 0.8),
    head: { hair: at(fire(gold, white), 0, -2, 1.45, -32), face: impish(orange, white) },
  }),
);

export const littleDevil = puppet(
  { gait: "walk", strike: "cast", size: 0.52, height: 27, box: [-14, -30, 37, 32] },
  biped({
    build: STUNTED,
    hide: pink,
    behind: [barbedTail(pink)],
    dress: { belly: wash("#ffc0b0", disc(1, -12, 4)) },
    weapon: at(fork, 0, 0, 1.1, 12),
    head: { horns: horns(bone, 0.75), face: impish(pink) },
  }),
);

export const demon = puppet(
  { gait: "walk", strike: "swing", size: 0.96, height: 47, box: [-24, -50, 59, 53] },
  biped({
    build: BURLY,
    hide: scarlet,
    trousers: soot,
    behind: [
      piece("orbit", 0, 0, {
        light: wash(violet, disc(1, -26, 19), 0.25),
        ring: line(violet, disc(1, -26, 19), 2.4),
        holes: holes(white, disc(1, -26, 19), 1.3, 4),
      }),
      barbedTail(scarlet),
    ],
    dress: { kilt: kilt(soot, 9, -11), ward: at(ward, -1, -16) },
    weapon: at(club(gold), 0, 0, 0.8),
    shoulder: { spots: holes(gold, "M-1-1l2 3", 1.4, 3) },
    head: { horns: horns(bone), face: div(scarlet) },
  }),
);

export const demonSummoner = puppet(
  { gait: "walk", strike: "cast", size: 0.9, height: 51, box: [-16, -54, 56, 57] },
  biped({
    build: ROBED,
    hide: "#e8605a",
    coat: "#b02e8c",
    dress: { hem: hem(gold), ward: at(ward, -3, -11, 0.85) },
    weapon: {
      shaft: shaft(16, gold),
      light: halo(flame, 1, -23, 11, 0.22),
      gate: cut(soot, disc(1, -23, 6)),
      rim: tube(flame, disc(1, -23, 6), 1.5),
      sparks: holes(gold, disc(1, -23, 6), 1.2, 3.1),
      eyes: wash(gold, "M-2.5-25l3 2-2.5 1zM4.5-25l-3 2 2.5 1z"),
    },
    head: {
      beard: cut(bone, "M-1 7L4 15L7 6z"),
      face: impish("#e8605a"),
      hat: solid("#b02e8c", "M-8-5Q-6-17-1-26Q7-17 9-5Q0-8-8-5z", 1, -15),
      ward: at(ward, 1.5, -13, 0.8),
      horn: tube(gold, "M-4-6Q-13-11-14-2Q-13 4-8 2Q-7-1-10-2", 2.8),
    },
  }),
);

export const wingedImp = puppet(
  { gait: "fly", strike: "thrust", size: 0.7, height: 34, box: [-27, -37, 58, 41] },
  biped({
    build: { ...SLIM, head: [2, -28, 1.15] },
    hide: lilac,
    behind: [...wings(leatherWing("#e056a8", soot), -19, 1.2), barbedTail(lilac)],
    dress: { kilt: kilt(soot, 7, -10) },
    head: { horns: horns(gold, 0.8), face: impish(lilac, gold) },
  }),
);

export const greatDemon = puppet(
  { gait: "walk", strike: "swing", size: 1.36, height: 87, box: [-55, -94, 132, 99] },
  biped({
    build: { ...HULK, head: [4, -39, 1.05], trunk: "M-16-35Q0-46 16-35Q19-24 10-10Q0-5-10-10Q-19-24-16-35z" },
    hide: "#c22a3a",
    trousers: soot,
    behind: [
      ...wings(leatherWing("#6a2448", soot), -35, 1.35, 6),
      piece("tail", -6, -10, {
        whip: tube("#c22a3a", "M-6-10Q-25 0-27-12", 2.6),
        tip: at(fire(), -27, -11, 0.8),
      }),
    ],
    dress: {
      light: halo(flame, 1, -21, 11, 0.3),
      cracks: line(gold, "M1-21l-6-3-3 1-2-4M1-21l7-3 3 1 2-4M1-21l-4 4-3 0M1-21l5 5", 0.9),
      ward: at(ward, 1, -21, 0.9),
      kilt: kilt(soot, 11),
      buckle: ball(gold, 1, -11, 2.6),
    },
    weapon: { blaze: at(fire(), 4, -9, 1.9, 8), blade: at(sabre("#fff0c0"), 0, 0, 1.4, 8) },
    shield: { cuff: tube(gold, "M-2.5-5l7 1.5", 2.2) },
    shoulder: at(pauldron("#54406a"), 0, -1, 1.2),
    head: {
      mane: at(fire(), 0.5, -5, 1.1),
      horns: horns(bone, 1.3),
      face: div("#e0443c", white),
      crown: cut(gold, "M-4-8l-1-4 3.5 1.5L1-14l2.5 3.5L7-12l-1 4z"),
    },
  }),
);
