import * as c from "../../palette";
import * as m from "../motifs";
import { type Track, track } from "../tile";

export const cleric = (): Track[] => [
  track("gold", {
    wide_blessing: [
      m.ripples(0, 16, 1.25),
      m.palm(0, -5, 0.95),
      m.sparkle(-19, -8, 0.3),
      m.sparkle(19, -14, 0.3),
    ],
    fervour: [m.flame(0, -6, 1, 0, c.glow), m.openBook(0, 14, 1, 0, c.crimson)],
    holy_burst: [m.rays(0, 0, 1.3, 15, c.white), m.burst(0, 0, 0.95, 0, c.gold), m.sparkle(0, 0, 0.7)],
    heavenly_choir: [
      m.wing(15, -3, 0.6),
      m.wing(-15, -3, -0.6),
      m.bell(0, 2, 0.85),
      m.ripples(0, -20, 0.5),
      m.note(-17, 17, 0.35),
      m.note(17, 17, 0.35),
    ],
  }),
  track("fire", {
    searing_light: [m.beam(0, -2, 1.15, 0), m.flame(0, 14, 0.62), m.sun(0, -17, 0.48)],
    turn_undead: [m.sun(-15, 0, 0.62), m.sound(-1, 0, 0.85), m.skull(16, 2, 0.62, 30)],
    verdict: [m.scales(0, 0, 1.18), m.skull(16, 1, 0.32), m.feather(-16, -1, 0.35)],
    doomsday_light: [
      m.burst(0, 13, 0.68),
      m.beam(0, 0, 1.15),
      m.demon(0, 13, 0.55),
      m.cloud(-12, -17, 0.6, 0, c.glow),
      m.cloud(12, -17, -0.6, 0, c.glow),
    ],
  }),
  track("green", {
    mending: [m.heart(-2, 2, 1.15), m.plus(13, -13, 0.55, 0, c.white)],
    hallowed_ground: [m.ripples(0, 15, 1.25), m.temple(0, -4, 0.88)],
    resurrection: [
      m.beam(0, -2, 1.1),
      m.wing(14, -9, 0.62),
      m.wing(-14, -9, -0.62),
      m.heart(0, -3, 0.62),
      m.tomb(0, 17, 0.5),
    ],
    spring_of_life: [
      m.ripples(0, 19, 1.15, 0, c.frost),
      m.goblet(0, 7, 0.85),
      m.heart(0, -16, 0.5),
      m.drop(-17, -7, 0.36, 30, c.frost),
      m.drop(17, -7, 0.36, -30, c.frost),
    ],
  }),
];

export const druid = (): Track[] => [
  track("venom", {
    spores: [m.mushroom(-4, 6, 1), m.bubbles(16, -14, 0.6), m.bubbles(-17, -18, 0.35, 90)],
    mire: [
      m.foe(0, 2, 0.85, 12, c.tan),
      m.puddle(0, 15, 1.25),
      m.bubbles(19, -11, 0.45),
      m.herb(-20, -5, 0.42),
    ],
    grasping_roots: [m.foe(0, -3, 0.72), m.roots(0, 1, 1.12), m.mound(0, 22, 1.1)],
    heart_of_the_swamp: [
      m.puddle(0, 18, 1.15),
      m.roots(0, 0, 1.05, 0, c.moss),
      m.heart(0, -2, 0.85, 0, c.venom),
      m.mushroom(17, 15, 0.38),
    ],
  }),
  track("blue", {
    gale: [m.wind(0, 0, 1.2), m.herb(18, 17, 0.36, 70)],
    forked_lightning: [m.bolt(-9, 10, 0.75, 20), m.bolt(9, 10, -0.75, -20), m.cloud(0, -11, 1.05)],
    chain_lightning: [
      m.foe(-16, -15, 0.48),
      m.foe(16, -3, 0.48),
      m.foe(-11, 17, 0.48),
      m.zigzag(0, -11, 0.8, 22),
      m.zigzag(3, 8, 0.8, 145),
    ],
    eye_of_the_storm: [
      m.vortex(0, 0, 1.25, 0, c.steel),
      m.eye(0, 0, 0.72, 0, c.gold),
      m.bolt(-18, 14, 0.48),
      m.bolt(18, -14, 0.48),
    ],
  }),
  track("brown", {
    wild_senses: [m.eye(0, -12, 0.95, 0, c.gold), m.paw(0, 13, 0.78)],
    wolf_form: [m.moon(11, -11, 0.75, 0), m.wolf(-4, 6, 1, -25, c.stone)],
    bear_form: [m.bear(-5, -4, 1), m.claws(13, 13, 0.7)],
    ancient_bear: [
      m.sound(18, 3, 0.6),
      m.sound(-18, 3, -0.6),
      m.bear(0, 4, 0.98, 0, c.white),
      m.crown(0, -17, 0.52, 0, c.leaf),
    ],
  }),
];
