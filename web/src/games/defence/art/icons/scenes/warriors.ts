import * as c from "../../palette";
import * as m from "../motifs";
import { type Track, track } from "../tile";

export const fighter = (): Track[] => [
  track("red", {
    whetstone: [
      m.grindstone(-7, 9, 0.9),
      m.sword(1, -12, 1.1, 105),
      m.sparkle(13, 3, 0.4, 0, c.gold),
      m.sparkle(20, 14, 0.3, 0, c.gold),
    ],
    fifth_blow: [
      m.burst(0, 13, 0.72),
      m.sword(0, 1, 1, 180),
      m.fiveStar(-20, 5, 0.28),
      m.fiveStar(-16, -12, 0.28),
      m.fiveStar(0, -21, 0.32),
      m.fiveStar(16, -12, 0.28),
      m.fiveStar(20, 5, 0.28),
    ],
    whirlwind: [m.whirl(0, 0, 1.25), m.sword(0, 0, 0.95, 35)],
    legendary_tempest: [
      m.tornado(0, 1, 1.15),
      m.sword(-15, 6, 0.75, -30, c.gold),
      m.sword(15, 6, 0.75, 30, c.gold),
    ],
  }),
  track("gold", {
    armour_breaker: [m.armour(-2, 5, 1.05), m.crack(-2, 6, 0.85), m.hammer(14, -12, 0.65, -50)],
    mixed_company: [m.bow(-15, 0, -0.9), m.sword(16, 0, 1, 10), m.hat(0, 4, 0.75)],
    call_the_target: [m.foe(6, 6, 0.8), m.sights(6, 6, 1), m.pointer(-14, -14, 0.6, 45, c.gold)],
    war_banner: [m.ripples(0, 17, 1.15), m.person(-16, 12, 0.5), m.banner(6, -2, 1.1), m.person(14, 14, 0.5)],
  }),
  track("blue", {
    shield_bash: [m.burst(9, 0, 0.75), m.foe(16, -4, 0.55, 30), m.shield(-9, 2, 0.95, -12)],
    ground_slam: [
      m.ripples(0, 16, 1.25),
      m.burst(0, 12, 0.6),
      m.hammer(0, -4, 1, 180),
      m.rock(-19, 2, 0.3),
      m.rock(19, 0, 0.35, 40),
    ],
    bulwark: [m.wall(0, 10, 1.2), m.shield(0, 8, 0.8, 0, c.crimson), m.dizzy(0, -17, 1)],
    unbroken_keep: [
      m.ripples(0, 18, 1.2),
      m.wall(0, 12, 1.1),
      m.keep(0, -1, 1.1),
      m.shield(0, 4, 0.45, 0, c.crimson),
    ],
  }),
];

export const barbarian = (): Track[] => [
  track("red", {
    bloodlust: [m.axe(-5, 1, 1.15, 20), m.drop(18, 14, 0.45, 0, c.rose), m.drop(-17, -10, 0.35, 0, c.rose)],
    wide_swing: [
      m.slash(-4, -10, 1.1, -15),
      m.foe(-14, 14, 0.55, -20),
      m.foe(14, 16, 0.5, 20),
      m.axe(7, -5, 0.9, 30),
    ],
    tenfold_fury: [m.flame(0, -1, 1.25), m.fist(0, 7, 0.85)],
    endless_rage: [
      m.flame(0, -3, 1.15, 0, c.crimson),
      m.axe(8, 0, 0.95, 15),
      m.axe(-8, 0, -0.95, -15),
      m.infinity(0, 13, 0.95),
    ],
  }),
  track("ice", {
    throwing_axes: [m.speed(-12, 8, 0.7), m.whirl(5, -2, 1), m.axe(3, 0, 0.85, 50)],
    ricochet: [
      m.bounce(-1, -5, 1.1),
      m.burst(-12, 11, 0.6, 0, c.gold),
      m.foe(-12, 15, 0.55, -15),
      m.foe(17, 17, 0.48),
      m.axe(12, -10, 0.78, 50),
    ],
    stunning_hammer: [m.foe(7, 13, 0.7), m.dizzy(7, -1, 0.8), m.hammer(-8, -8, 0.85, 55)],
    storm_hammer: [
      m.bolt(-17, 6, 0.75, 15),
      m.bolt(17, 6, -0.75, -15),
      m.burst(0, -8, 0.9, 0, c.frost),
      m.hammer(0, 2, 1.1),
    ],
  }),
  track("brown", {
    heavy_head: [m.greatAxe(0, 2, 1.25, 20, c.iron), m.chevrons(19, 17, 0.4, 180, c.gold)],
    bone_breaker: [
      m.bone(-13, 13, 0.7, 60),
      m.bone(13, 13, 0.7, -60),
      m.burst(0, 9, 0.5),
      m.axe(-5, -7, 0.9, 60),
    ],
    giant_bane: [m.demon(6, -3, 1.05), m.axe(-15, 10, 0.8, 25)],
    god_slayer: [
      m.demon(0, 3, 1.12, 0, c.violet),
      m.crack(0, 3, 1.15, 0, c.white),
      m.ripples(0, -20, 0.55),
      m.axe(17, 14, 0.55, -20, c.gold),
    ],
  }),
];

export const paladin = (): Track[] => [
  track("gold", {
    holy_smite: [m.burst(11, 12, 0.72, 0, c.white), m.foe(12, 14, 0.58, 20), m.mace(-6, -7, 1, 110)],
    last_light: [m.rays(0, 0, 1.25), m.lantern(0, 0, 1.05, 0, c.gold)],
    judgement: [
      m.beam(0, -1, 1.2),
      m.foe(0, 16, 0.6),
      m.hammer(2, -8, 0.85, -70, c.gold),
      m.sparkle(-18, 12, 0.3),
      m.sparkle(18, 12, 0.3),
    ],
    heavenly_executioner: [
      m.wing(14, -8, 0.62),
      m.wing(-14, -8, -0.62),
      m.sword(-14, 13, 0.55, 180),
      m.sword(14, 13, 0.55, 180),
      m.sword(0, 0, 1.15, 180, c.glow),
    ],
  }),
  track("blue", {
    steadfast: [m.ripples(0, 18, 1.15), m.helm(0, -2, 1.05)],
    protection: [m.shield(0, 0, 1.2, 0, c.parchment), m.heart(0, 0, 0.55)],
    holy_ward: [m.keep(0, 7, 0.7), m.dome(0, 3, 1.2, 0, c.gold), m.sparkle(0, -19, 0.4)],
    aegis: [m.wing(14, -5, 0.65), m.wing(-14, -5, -0.65), m.shield(0, 3, 1.05, 0, c.gold), m.sun(0, 2, 0.5)],
  }),
  track("rose", {
    grudge: [m.heart(0, 3, 1.25), m.crack(0, 6, 0.8), m.flame(17, -16, 0.45)],
    retribution: [m.cycle(0, 0, 1.25, 0, c.gold), m.fist(0, 0, 0.75, 0, c.steel)],
    last_stand: [
      m.banner(12, -4, 0.8, 12),
      m.sword(-9, -2, 1.05, 172),
      m.mound(0, 20, 1.2),
      m.heart(14, 12, 0.4),
    ],
    doomsday_oath: [
      m.flame(0, -1, 1.25, 0, c.crimson),
      m.sword(0, 0, 1.1, 180, c.white),
      m.skull(-16, 16, 0.42, -15),
      m.skull(16, 16, 0.42, 15),
    ],
  }),
];

export const monk = (): Track[] => [
  track("fire", {
    quick_hands: [m.speed(-12, 0, 0.75), m.palm(7, 0, 1, 25)],
    iron_fists: [m.burst(0, -6, 1, 0, c.gold), m.fist(0, 3, 1.1, 0, c.steel)],
    quivering_palm: [
      m.sound(17, -2, 0.8),
      m.sound(-17, -2, -0.8),
      m.palm(0, 0, 1),
      m.spiral(1, 5, 0.28, 0, c.crimson),
    ],
    thousand_fists: [
      m.fist(-17, 5, 0.5, -60),
      m.fist(17, 5, 0.5, 60),
      m.fist(-11, -13, 0.55, -25),
      m.fist(11, -13, 0.55, 25),
      m.fist(0, 9, 0.85, 0, c.gold),
    ],
  }),
  track("teal", {
    numbing_touch: [m.palm(-8, 4, 1, 15), m.snowflake(15, -13, 0.55)],
    sweeping_kick: [m.slash(-2, 16, 1.1, 180), m.foe(16, -13, 0.5, 40), m.boot(-6, -1, 0.9, -35)],
    stunning_strike: [
      m.burst(9, 8, 0.8),
      m.foe(12, 10, 0.62, 20),
      m.fist(-12, 6, 0.7, 90),
      m.dizzy(6, -14, 0.95),
    ],
    still_water: [m.ripples(0, 15, 1.2, 0, c.frost), m.lotus(0, 4, 1.1), m.drop(0, -19, 0.32, 0, c.frost)],
  }),
  track("gold", {
    radiant_bolts: [
      m.palm(-15, 7, 0.7),
      m.missile(10, -11, 0.7, -20, c.gold),
      m.missile(12, 9, 0.65, 0, c.gold),
    ],
    searing_arc: [
      m.slash(0, -8, 1.2, -10, c.gold),
      m.flame(-16, 14, 0.5, -20),
      m.flame(0, 10, 0.72),
      m.flame(17, 8, 0.6, 25),
    ],
    sun_shield: [m.sun(0, 0, 1.3), m.shield(0, 1, 0.62, 0, c.crimson)],
    noon: [
      m.beam(0, 4, 1),
      m.beam(-11, 4, 0.9, 25),
      m.beam(11, 4, 0.9, -25),
      m.sun(0, -10, 0.8),
      m.foe(-16, 18, 0.38),
      m.foe(0, 19, 0.38),
      m.foe(16, 18, 0.38),
    ],
  }),
];
