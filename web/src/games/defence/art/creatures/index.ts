import { cut, halo, holes, line } from "../../../../platform/art/paper";
import { brush, muzzle } from "../enemies/beasts";
import { BONY, BURLY, biped, HULK, hound, kilt, leatherWing, STUNTED, wings } from "../enemies/bodies";
import { ribs, skull } from "../enemies/bones";
import { barbedTail, div } from "../enemies/demons";
import { helmet, horns, kiteShield, pauldron, shaft } from "../enemies/gear";
import { at, ball, fire, piece, puppet, roundEye, type Shape, solid, teeth, tube } from "../enemies/shapes";
import type { Figure } from "../figure";
import { bone, gold, ink, steel, turquoise, white } from "../palette";

/** No enemy wears turquoise, or this light. */
const spirit = "#6ffbea";
const [silver, indigo, cream] = ["#d5d9ea", "#5a4aa8", "#ffe6b8"];

const scarf = (x: number, y: number) =>
  piece("tail", x, y, at(solid(turquoise, "M0-2Q-7-7-16-4l4 3-3 4Q-7 0 0 2z", -6, -2), x, y));

const sash = (d: string, width: number): Shape => ({
  cloth: tube(turquoise, d, width),
  holes: holes(white, d, 1.1, 3),
});

const thighBone: Shape = {
  shaft: tube(bone, "M0 4V-13", 2.2),
  left: ball(bone, -1.7, -14, 2.3),
  right: ball(bone, 1.7, -14, 2.3),
};

const wolf = puppet(
  { gait: "trot", strike: "throw", size: 0.85, height: 30, box: [-26, -33, 56, 35] },
  hound({
    fur: silver,
    tail: brush(silver),
    back: { ends: cut(turquoise, "M5-23Q-1-31-10-29l4 3-2 3z") },
    collar: sash("M3-23Q1-13 11-10", 4),
    head: muzzle(silver, spirit),
  }),
);

const familiar = puppet(
  { gait: "float", strike: "cast", size: 0.6, height: 32, box: [-19, -35, 40, 39] },
  biped({
    build: STUNTED,
    hide: cream,
    coat: turquoise,
    behind: [...wings(leatherWing(turquoise, spirit), -18), barbedTail(cream)],
    weapon: at(fire(), 2, -2, 0.7),
    head: {
      flame: at(fire(turquoise, spirit), 0, -6, 0.8, -12),
      horns: horns(bone, 0.7),
      skull: ball(cream, 0, 0, 9),
      near: roundEye(0, -1, 3),
      far: roundEye(6.3, -1, 2.4),
      smile: line(ink, "M0 4.5q3 2.5 6-.5", 1.1),
    },
  }),
);

const fiend = puppet(
  { gait: "walk", strike: "cast", size: 1, height: 50, box: [-27, -53, 59, 56] },
  biped({
    build: { ...BURLY, limb: 6 },
    hide: indigo,
    behind: [scarf(-8, -11)],
    dress: { sash: sash("M-8-26L7-12", 3.4), kilt: kilt(turquoise, 9, -11) },
    weapon: at(fire(turquoise, spirit), 0, 4, 1.3),
    head: { mane: at(fire(turquoise, spirit), 0, -5, 1), horns: horns(gold), face: div(indigo, spirit) },
  }),
);

const risen = puppet(
  { gait: "walk", strike: "swing", size: 0.78, height: 32, box: [-20, -35, 44, 37] },
  biped({
    build: BONY,
    hide: bone,
    behind: [scarf(-4, -32)],
    dress: { ribs, kilt: kilt(turquoise, 6, -11) },
    weapon: thighBone,
    head: { skull: skull(spirit), kerchief: solid(turquoise, "M-9-2Q-9-11 1-11Q9-11 10-4Q0-7-9-2z", 1, -8) },
  }),
);

const boneGuard = puppet(
  { gait: "walk", strike: "swing", size: 0.85, height: 42, box: [-20, -45, 57, 49] },
  biped({
    build: BONY,
    hide: bone,
    behind: [scarf(-3, -21)],
    dress: { ribs, kilt: kilt(turquoise, 6, -11) },
    weapon: {
      shaft: shaft(21),
      pennant: cut(turquoise, "M0-21l9 3-9 4z"),
      point: cut(steel, "M0-30l2.5 7L0-20l-2.5-3z"),
    },
    shield: at(kiteShield(turquoise, gold), 2, -1, 0.9),
    head: { skull: skull(spirit), helmet: at(helmet(turquoise), 0, -0.6, 0.92) },
  }),
);

const boneGolem = puppet(
  { gait: "walk", strike: "swing", size: 0.98, height: 54, box: [-31, -58, 74, 61] },
  biped({
    build: HULK,
    hide: bone,
    behind: [piece("body", 0, -11, { spines: teeth("M-14-34l-6-9 9 4-1-11 7 8 3-8 3 9z") }), scarf(-12, -12)],
    dress: {
      hollow: cut("#17434e", "M-9-29Q2-33 13-28Q15-17 2-14Q-10-17-9-29z"),
      light: halo(spirit, 2, -22, 9, 0.3),
      heart: at(fire(turquoise, spirit), 2, -16, 0.8),
      ribs: tube(bone, "M-10-26q3 2 7 1M14-26q-3 2-7 1M-9-20q3 2 6 1M13-20q-3 2-6 1", 1.5),
      kilt: kilt(turquoise, 13),
    },
    weapon: at(thighBone, 0, 0, 1.5),
    shoulder: at(pauldron(turquoise), 0, -1, 1.15),
    head: { horns: horns(bone, 0.8), skull: skull(spirit) },
  }),
);

const CREATURES: Record<string, Figure> = {
  wolf,
  familiar,
  fiend,
  risen,
  bone_guard: boneGuard,
  bone_golem: boneGolem,
};

export const creatureFigure = (kind: string): Figure => CREATURES[kind] ?? risen;
