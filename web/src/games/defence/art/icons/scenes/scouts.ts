import * as c from "../../palette";
import * as m from "../motifs";
import { type Track, track } from "../tile";

export const ranger = (): Track[] => [
  track("green", {
    keen_eye: [m.eye(0, -5, 1.15, 0, c.amber), m.arrow(0, 17, 1)],
    long_shot: [m.target(14, -14, 0.62), m.bow(-15, 14, 0.65, -45), m.arrow(-2, 1, 0.85, -45)],
    deadeye: [m.target(-3, 3, 1.15), m.arrow(10, -10, 0.85, 135)],
    legendary_arrow: [
      m.burst(9, -9, 0.9, 0, c.gold),
      m.speed(-14, 0, 0.55, -45, c.gold),
      m.speed(0, 14, 0.55, -45, c.gold),
      m.arrow(0, 0, 1.45, -45),
    ],
  }),
  track("teal", {
    bodkin: [m.shield(3, 0, 1, 0, c.iron), m.crack(3, 0, 0.6), m.arrow(0, 0, 1.25, -20)],
    through_and_through: [
      m.arrow(0, 0, 1.52, -45),
      m.foe(-10, 10, 0.46, -10),
      m.foe(-1, 1, 0.46, -10),
      m.foe(8, -8, 0.46, -10),
    ],
    volley: [m.bow(-11, 0, 1.1), m.arrow(6, -8, 0.95, -20), m.arrow(6, 8, 0.95, 20)],
    arrow_storm: [
      m.ripples(0, 19, 1.15),
      m.arrow(-15, 5, 0.7, 100),
      m.arrow(-5, 9, 0.7, 100),
      m.arrow(5, 4, 0.7, 100),
      m.arrow(15, 8, 0.7, 100),
      m.cloud(0, -14, 0.95),
    ],
  }),
  track("brown", {
    net_trap: [m.foe(0, 3, 0.9), m.net(0, 0, 1.2)],
    wolf_companion: [m.wolf(-1, -2, 1.1), m.paw(18, 19, 0.38)],
    the_pack: [m.wolf(-13, -10, -0.7, 0, c.stone), m.wolf(13, -10, 0.7, 0, c.stone), m.wolf(0, 9, 0.85)],
    ancient_roots: [m.tree(0, -1, 1.2), m.herb(-19, 6, 0.38, -30, c.venom), m.herb(19, 6, 0.38, 30, c.venom)],
  }),
];

export const rogue = (): Track[] => [
  track("slate", {
    sneak_attack: [m.foe(11, 11, 0.72), m.dagger(-8, -7, 1, 135)],
    ambush: [
      m.hood(0, -5, 0.95),
      m.cloud(-10, 17, 0.75, 0, c.leaf),
      m.cloud(10, 18, 0.75, 0, c.moss),
      m.dagger(19, -6, 0.65, 15),
    ],
    death_mark: [m.skull(0, 0, 0.85), m.sights(0, 0, 1.3)],
    lord_of_shadows: [
      m.dagger(-18, 6, 0.8, -15),
      m.dagger(18, 6, -0.8, 15),
      m.hood(0, 5, 1),
      m.crown(0, -16, 0.55),
    ],
  }),
  track("gold", {
    light_fingers: [m.palm(-6, 7, 0.95, 20), m.coin(13, -14, 0.55)],
    fan_of_knives: [
      m.dagger(-15, 0, 0.8, -40),
      m.dagger(15, 0, 0.8, 40),
      m.dagger(0, -7, 0.95),
      m.coin(0, 19, 0.4),
    ],
    plunder: [m.purse(-4, 0, 1.1), m.dagger(17, -8, 0.7, 200), m.coin(17, 18, 0.4), m.coin(-19, 20, 0.32)],
    guild_master: [m.hood(0, -8, 0.85, 0, c.crimson), m.coins(-13, 14, 0.6), m.chest(11, 15, 0.62)],
  }),
  track("venom", {
    venom: [m.dagger(-5, -3, 1.15, 140), m.drop(17, 16, 0.45)],
    festering: [m.heart(0, 3, 1.15, 0, c.violet), m.snake(0, 1, 0.85), m.drop(19, 18, 0.3)],
    coup_de_grace: [m.burst(0, 7, 1, 0, c.venom), m.skull(0, 11, 0.75), m.dagger(0, -10, 0.85, 180)],
    plague_dagger: [
      m.cloud(0, 15, 1.05, 0, c.violet),
      m.dagger(2, -1, 1.2, 180, c.white),
      m.skull(-16, -4, 0.48, -15, c.venom),
      m.skull(17, -4, 0.48, 15, c.venom),
    ],
  }),
];

export const artificer = (): Track[] => [
  track("venom", {
    toxic_brew: [m.flask(-4, 3, 1.1), m.bubbles(16, -13, 0.55)],
    acid: [
      m.armour(5, 11, 0.78),
      m.crack(5, 11, 0.6, 0, c.venom),
      m.vial(-10, -13, 0.68, 115),
      m.drop(8, -9, 0.3),
    ],
    numbing_gas: [
      m.cloud(0, -9, 1.2, 0, c.venom),
      m.foe(-8, 13, 0.65, -20),
      m.spiral(15, 15, 0.42, 0, c.white),
    ],
    ancient_plagues: [
      m.cloud(0, -11, 1, 0, c.violet),
      m.skull(0, -11, 0.6, 0, c.venom),
      m.cauldron(0, 10, 0.9),
    ],
  }),
  track("fire", {
    black_powder: [m.bomb(0, 1, 1.15)],
    shrapnel: [m.shards(0, 0, 1.25), m.burst(0, 0, 0.72)],
    cluster_bombs: [
      m.bomb(-12, -11, 0.6, -30),
      m.bomb(13, -10, 0.6),
      m.bomb(-13, 14, 0.55, -50),
      m.bomb(12, 14, 0.65, 20),
      m.burst(0, 1, 0.35),
    ],
    doomsday_bomb: [m.burst(0, 0, 1.3), m.bomb(2, -2, 1.05), m.skull(0, 3, 0.5)],
  }),
  track("gold", {
    gold_stamp: [m.coin(6, 12, 0.78), m.stamp(-6, -9, 0.85, -22)],
    transmutation: [
      m.rock(-13, -12, 0.62),
      m.pointer(-12, 13, 0.5, 40),
      m.ingot(10, 14, 0.8),
      m.sparkle(15, -8, 0.5),
    ],
    philosophers_stone: [m.sigil(0, 0, 1.3, 0, c.gold), m.gem(0, 2, 0.95)],
    midas_touch: [
      m.palm(0, 3, 1.1, 0, c.gold),
      m.coin(-18, -14, 0.35),
      m.coin(18, 15, 0.35),
      m.sparkle(19, -16, 0.35),
      m.sparkle(-17, 17, 0.35),
    ],
  }),
];

export const bard = (): Track[] => [
  track("violet", {
    slow_air: [m.snail(-3, 9, 1.05), m.note(13, -14, 0.58)],
    siren_song: [m.wave(-4, 9, 1), m.notes(11, -12, 0.68), m.eye(-14, -17, 0.45)],
    sleep: [m.moon(-6, 5, 1), m.snore(11, -9, 0.72)],
    ancient_melody: [m.spiral(0, 0, 1.25), m.lyre(0, 0, 1.05)],
  }),
  track("rose", {
    marching_song: [m.boot(-7, 6, 0.95, -12), m.notes(14, -14, 0.58)],
    heros_ballad: [m.helm(11, 7, 0.82, 0, c.gold), m.lute(-12, 1, 1.05, -12), m.note(12, -19, 0.35)],
    crescendo: [m.note(-18, 15, 0.42), m.note(-5, 7, 0.68), m.note(13, -4, 1.05), m.chevrons(-15, -14, 0.5)],
    immortal_epic: [m.laurel(0, 1, 1.15, 0, c.gold), m.scroll(0, 0, 0.85), m.feather(13, -10, 0.7, 35)],
  }),
  track("gold", {
    busking: [m.lute(-7, -1, 1.1, 25), m.coin(15, 15, 0.48), m.coin(19, -2, 0.3)],
    patron: [m.purse(6, 5, 1, 0, c.violet), m.note(-17, -9, 0.65), m.crown(8, -18, 0.42, 12)],
    royal_stage: [m.curtains(0, 0, 1.2), m.mask(0, 4, 0.65)],
    golden_age: [
      m.sun(0, -7, 0.95),
      m.notes(0, -7, 0.42, 0, c.crimson),
      m.coins(-13, 15, 0.58),
      m.coins(13, 15, -0.58),
    ],
  }),
];
