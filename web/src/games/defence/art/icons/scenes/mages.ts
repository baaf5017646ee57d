import * as c from "../../palette";
import * as m from "../motifs";
import { type Track, track } from "../tile";

export const wizard = (): Track[] => [
  track("fire", {
    kindling: [m.bone(0, 18, 0.9, 75, c.tan), m.bone(0, 18, 0.9, -75, c.tan), m.flame(0, -4, 1)],
    thermal_shock: [m.icicles(11, 5, 0.85), m.flame(-11, 3, 0.9), m.burst(0, 12, 0.45, 0, c.white)],
    meteor: [m.ripples(-4, 20, 1), m.meteor(1, -3, 1.15)],
    hellfire: [
      m.flame(-16, 13, 0.6),
      m.flame(16, 13, 0.6),
      m.flame(0, 8, 0.9),
      m.skull(0, 14, 0.48),
      m.meteor(-12, -14, 0.52),
      m.meteor(14, -13, 0.58),
    ],
  }),
  track("ice", {
    frost_touch: [m.snowflake(0, 0, 1.15)],
    hailstone: [
      m.speed(9, -9, 0.85, 135),
      m.rock(-7, 8, 0.85, 0, c.frost),
      m.rock(18, 12, 0.35, 30, c.white),
      m.rock(-15, -16, 0.35, 60, c.white),
    ],
    frost_nova: [
      m.ring(0, 0, 0.95, 0, c.frost),
      m.shards(0, 0, 1.25, 0, c.frost),
      m.burst(0, 0, 0.7, 0, c.frost),
      m.snowflake(0, 0, 0.5, 0, c.white),
    ],
    absolute_zero: [
      m.demon(0, -2, 0.82, 0, c.frost),
      m.ice(0, -2, 1.1),
      m.icicles(-16, 15, 0.52),
      m.icicles(16, 15, 0.52),
    ],
  }),
  track("violet", {
    quick_study: [m.openBook(0, 9, 1.1), m.chevrons(0, -15, 0.55), m.sparkle(17, -14, 0.3)],
    magic_missiles: [m.missile(-2, -11, 1, -15, c.rose), m.missile(2, 11, 1, -15, c.rose)],
    arcane_barrage: [
      m.sigil(-9, 9, 0.85, 0, c.turquoise),
      m.orb(-9, 9, 0.42, 0, c.rose),
      m.missile(-13, -16, 0.5, -95, c.rose),
      m.missile(4, -15, 0.55, -65, c.rose),
      m.missile(15, -4, 0.55, -25, c.rose),
      m.missile(16, 13, 0.5, 5, c.rose),
    ],
    star_salvo: [
      m.beam(0, 3, 1.05),
      m.fiveStar(0, -8, 0.8),
      m.fiveStar(-15, 11, 0.48, -20, c.frost),
      m.fiveStar(15, 11, 0.48, 20, c.rose),
      m.burst(0, 19, 0.35, 0, c.white),
    ],
  }),
];

export const sorcerer = (): Track[] => [
  track("red", {
    ember_scales: [m.flame(0, -13, 0.7, 0, c.gold), m.hide(0, 5, 1.05)],
    dragon_burst: [m.flame(14, 6, 0.7, 105), m.dragon(-8, -1, 0.9, 0, c.amber)],
    wings_of_flame: [
      m.batWing(13, -4, 0.72, -15, c.flame),
      m.batWing(-13, -4, -0.72, 15, c.flame),
      m.flame(0, 8, 0.82),
    ],
    dragon_heart: [
      m.flame(0, -5, 1.05),
      m.batWing(15, 0, 0.58, 0, c.amber),
      m.batWing(-15, 0, -0.58, 0, c.amber),
      m.heart(0, 9, 0.9),
      m.eye(0, 7, 0.42, 0, c.gold),
    ],
  }),
  track("blue", {
    quickened_spell: [m.speed(-8, 14, 0.8), m.missile(0, -4, 1.2, -15, c.turquoise)],
    twinned_spell: [
      m.cycle(0, 0, 1.2, 45, c.white),
      m.orb(-10, 0, 0.55, 0, c.rose),
      m.orb(10, 0, 0.55, 0, c.turquoise),
    ],
    piercing_spell: [
      m.shield(-2, 0, 1.05, 0, c.violet),
      m.crack(-2, 0, 0.9),
      m.missile(4, 0, 1.1, 0, c.turquoise),
    ],
    spell_weaver: [
      m.threads(0, 0, 1.2),
      m.orb(0, 0, 0.45, 0, c.gold),
      m.sparkle(0, -18, 0.4),
      m.sparkle(-17, 11, 0.4),
      m.sparkle(17, 11, 0.4),
    ],
  }),
  track("rose", {
    unstable: [
      m.die(0, 1, 1.05, 15),
      m.sparkle(-19, -17, 0.35, 0, c.gold),
      m.sparkle(20, 17, 0.3, 0, c.frost),
    ],
    surge: [m.flame(0, -12, 0.68), m.snowflake(-13, 12, 0.58), m.spiral(13, 12, 0.58)],
    tides_of_chaos: [
      m.wave(0, 5, 1.1, 0, c.violet),
      m.die(15, 6, 0.48, -20),
      m.snowflake(-16, -16, 0.4),
      m.flame(16, -17, 0.42),
    ],
    maelstrom: [
      m.vortex(0, 0, 1.22, 0, c.turquoise),
      m.die(0, 0, 0.5, 20),
      m.flame(-17, -15, 0.42),
      m.snowflake(17, -15, 0.38),
      m.bolt(0, 19, 0.4, 60),
    ],
  }),
];

export const warlock = (): Track[] => [
  track("rose", {
    evil_eye: [
      m.drop(0, 19, 0.38, 0, c.violet),
      m.eye(0, -3, 1.2, 0, c.crimson),
      m.slash(0, -14, 1, 0, c.violet),
    ],
    decay: [m.skull(-2, 0, 1.1, -12, c.sage), m.crack(2, -9, 0.55), m.bubbles(18, 14, 0.5, 0, c.violet)],
    soul_leech: [
      m.foe(-13, 14, 0.62, -15),
      m.ghost(7, -6, 1, 20, c.venom),
      m.drop(18, 18, 0.35, 0, c.crimson),
    ],
    ancient_curse: [
      m.sigil(0, 0, 1.28, 0, c.gold),
      m.skull(0, 3, 0.85, 0, c.violet),
      m.eye(0, -11, 0.55, 0, c.crimson),
    ],
  }),
  track("red", {
    dark_bargain: [m.scroll(-5, 1, 1.05, -8), m.feather(15, -5, 0.9, 25, c.violet)],
    familiar: [m.imp(0, 0, 1.2, 0, c.flame)],
    brood: [
      m.imp(-12, -12, 0.65, -12, c.flame),
      m.imp(12, -12, 0.65, 12, c.flame),
      m.imp(0, 11, 0.8, 0, c.flame),
    ],
    hell_gate: [
      m.gate(0, 0, 1.15, 0, c.gold),
      m.demon(0, 7, 0.7),
      m.flame(-19, 16, 0.42),
      m.flame(19, 16, 0.42),
    ],
  }),
  track("violet", {
    wild_void: [m.vortex(-4, -4, 1.05, 0, c.rose), m.die(15, 15, 0.55, 15)],
    undertow: [
      m.spiral(0, 0, 0.85, 0, c.turquoise),
      m.pointer(-18, -16, 0.42, 42),
      m.pointer(18, 16, 0.42, 222),
      m.foe(17, -16, 0.42, 40),
      m.foe(-17, 16, 0.42, -140),
    ],
    singularity: [m.shards(0, 0, 1.22, 0, c.stone), m.vortex(0, 0, 0.85, 0, c.frost)],
    event_horizon: [
      m.blackHole(0, 4, 1.18, -18, c.gold),
      m.foe(13, -16, 0.42, 140),
      m.sparkle(-17, -16, 0.3),
    ],
  }),
];

export const necromancer = (): Track[] => [
  track("slate", {
    restless_dead: [m.skeleton(0, -1, 1.1), m.mound(0, 20, 1.2)],
    bone_armour: [
      m.skull(-5, -9, 0.8),
      m.shield(7, 9, 0.85, 0, c.violet),
      m.bone(7, 8, 0.52, 45),
      m.bone(7, 8, 0.52, -45),
    ],
    legion: [
      m.sword(-21, -7, 0.65),
      m.sword(21, -7, 0.65),
      m.skull(-10, -11, 0.5),
      m.skull(10, -11, 0.5),
      m.skull(-16, 12, 0.52),
      m.skull(16, 12, 0.52),
      m.skull(0, 8, 0.72),
    ],
    bone_golem: [m.golem(0, 1, 1.12)],
  }),
  track("venom", {
    withering: [m.herb(-3, 0, 1.1, 35, c.tan), m.skull(15, 16, 0.5), m.drop(-17, -12, 0.35, 0, c.violet)],
    shroud: [
      m.ripples(0, 18, 1.2, 0, c.violet),
      m.ghost(1, -3, 1.1, 0, c.bone),
      m.cloud(-14, 16, 0.55, 0, c.violet),
      m.cloud(15, 17, 0.5, 0, c.violet),
    ],
    soul_harvest: [m.scythe(2, 0, 1.2), m.ghost(-11, 12, 0.58), m.ghost(20, 12, 0.38)],
    pale_rider: [
      m.scythe(6, -3, 1.05),
      m.hood(-3, 5, 0.95, 0, c.bone),
      m.skull(-3, 7, 0.4),
      m.cloud(12, 19, 0.55, 0, c.violet),
    ],
  }),
  track("teal", {
    grave_lantern: [m.tomb(-10, 2, 0.9), m.lantern(13, 6, 0.85)],
    deathly_gaze: [
      m.skull(-9, -6, 0.9),
      m.ray(3, 3, 0.7, 42, c.venom),
      m.foe(15, 16, 0.52),
      m.sparkle(-3, -7, 0.35, 0, c.venom),
      m.sparkle(-15, -7, 0.35, 0, c.venom),
    ],
    soul_eye: [m.flame(0, -2, 1.22, 0, c.turquoise), m.eye(0, 7, 0.85, 0, c.violet)],
    all_seeing: [
      m.rays(0, 0, 1.25, 0, c.venom),
      m.eye(0, 0, 1, 0, c.venom),
      m.eye(0, -18, 0.45, 0, c.violet),
      m.eye(-14, 16, 0.45, 0, c.violet),
      m.eye(14, 16, 0.45, 0, c.violet),
    ],
  }),
];
