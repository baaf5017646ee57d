import * as c from "../../palette";
import * as m from "../motifs";
import { type Catalogue, tiled } from "../tile";

export const ABILITIES: Catalogue = {
  knight: () => tiled("blue", 3, [m.helm(-9, 1, 1.02), m.sound(14, 3, 0.95, 0, c.gold)]),
  red_chief: () => tiled("red", 3, [m.whirl(0, 0, 1.25, 0, c.gold), m.greatAxe(0, 2, 0.92, 0, c.white)]),
  midas: () =>
    tiled("gold", 3, [
      m.ripples(0, 18, 1.2),
      m.statue(0, 1, 1.1),
      m.sparkle(-18, 6, 0.35),
      m.sparkle(18, 6, 0.35),
      m.crown(0, -21, 0.35),
    ]),
  shadow_archer: () => tiled("green", 3, [m.wolf(0, 1, 0.8), m.sights(0, 0, 1.25)]),
  storm_seer: () =>
    tiled("violet", 3, [
      m.cloud(0, -14, 0.95),
      m.bolt(-15, 9, 0.68, 15),
      m.bolt(0, 10, 0.78),
      m.bolt(15, 9, -0.68, -15),
    ]),
  chronomancer: () => tiled("teal", 3, [m.cycle(0, 0, -1.22, 0, c.white), m.hourglass(0, 0, 0.72)]),
  plague_doctor: () => tiled("venom", 3, [m.cloud(0, 9, 1.15, 0, c.venom), m.beak(0, -4, 1)]),
};

export const POWERS: Catalogue = {
  gold_rain: () =>
    tiled("gold", 2, [
      m.cloud(0, -14, 1, 0, c.glow),
      m.coin(-15, 8, 0.42),
      m.coin(0, 16, 0.5),
      m.coin(15, 6, 0.42),
    ]),
  time_stop: () =>
    tiled("ice", 2, [
      m.icicles(0, 14, 0.7, 180),
      m.clock(0, -5, 1.05, 0, c.frost),
      m.snowflake(17, 14, 0.45, 0, c.white),
    ]),
  heroic_call: () =>
    tiled("red", 2, [m.horn(-5, 8, 1.05), m.chevrons(14, -13, 0.6, 0, c.gold), m.note(-13, -14, 0.45)]),
  healing_potion: () =>
    tiled("green", 2, [m.flask(0, 0, 1.2, 0, c.crimson), m.heart(0, 9, 0.42, 0, c.white)]),
  spike_trap: () => tiled("slate", 2, [m.spikes(0, 2, 1.2)]),
  glue_trap: () =>
    tiled("brown", 2, [
      m.boot(0, -5, 0.95, -15, c.cobalt),
      m.puddle(0, 15, 1.25, 0, c.amber),
      m.drop(19, -4, 0.32, 0, c.amber),
    ]),
  meteor: () =>
    tiled("fire", 2, [m.mound(0, 21, 1.2), m.burst(9, 10, 0.72, 0, c.gold), m.meteor(-2, -4, -1.1)]),
};

export const BOOKS: Catalogue = {
  strength: () => tiled("red", 1, [m.book(0, 0, 1.22), m.fist(4, -4, 0.55)]),
  agility: () => tiled("green", 1, [m.book(0, 0, 1.22, 0, c.leaf), m.feather(4, -4, 0.72, 30)]),
  intelligence: () => tiled("blue", 1, [m.book(0, 0, 1.22, 0, c.cobalt), m.eye(4, -4, 0.58, 0, c.gold)]),
};

export const MUTATORS: Catalogue = {
  swift: () => tiled("ice", 1, [m.speed(-12, 0, 0.78), m.foe(8, 0, 0.88, 15)]),
  armoured: () => tiled("slate", 1, [m.foe(0, -12, 0.72), m.armour(0, 11, 0.85)]),
  camouflaged: () =>
    tiled("green", 1, [
      m.foe(0, -7, 0.9),
      m.cloud(-9, 13, 0.85, 0, c.leaf),
      m.cloud(9, 15, -0.85, 0, c.moss),
    ]),
  regenerating: () => tiled("rose", 1, [m.foe(-3, 5, 1), m.plus(15, -15, 0.5), m.plus(-17, -18, 0.28)]),
  swarm: () =>
    tiled("brown", 1, [
      m.foe(-14, -14, 0.5),
      m.foe(14, -14, 0.5),
      m.foe(-14, 15, 0.5),
      m.foe(14, 15, 0.5),
      m.foe(0, 0, 0.6),
    ]),
};

export const TEMPLATES: Catalogue = {
  swarm: () => tiled("brown", 1, [m.rat(-9, -15, 0.72), m.rat(10, -1, 0.72), m.rat(-7, 14, 0.82)]),
  armoured_convoy: () => tiled("slate", 1, [m.wagon(0, 1, 1.2), m.shield(0, -3, 0.45, 0, c.crimson)]),
  raiders: () => tiled("fire", 1, [m.speed(-13, 8, 0.68), m.wolf(5, 0, 1.02, 0, c.crimson)]),
  dark_ritual: () => tiled("violet", 1, [m.sigil(0, 0, 1.3, 0, c.rose), m.hood(0, 0, 0.88, 0, c.crimson)]),
  air_raid: () => tiled("ice", 1, [m.imp(-11, -13, 0.68, -12), m.imp(5, 8, 1, 10)]),
  mixed: () => tiled("teal", 1, [m.skull(-13, -11, 0.62), m.demon(13, -10, 0.62), m.foe(0, 13, 0.72)]),
};

export const PERKS: Catalogue = {
  gold: () => tiled("gold", 1, [m.purse(-4, -1, 1.1), m.coin(15, 15, 0.55)]),
  cost: () => tiled("green", 1, [m.keep(-8, -2, 1), m.coin(14, 14, 0.55), m.chevrons(17, -10, 0.5, 180)]),
  refund: () => tiled("teal", 1, [m.cycle(0, 0, 1.25, 0, c.white), m.coin(0, 0, 0.68)]),
  damage: () => tiled("red", 1, [m.sword(-6, 0, 1.15, 20), m.chevrons(16, 10, 0.6, 0, c.gold)]),
  rate: () => tiled("ice", 1, [m.speed(-6, -15, 0.8), m.arrow(0, 0, 1.2), m.speed(-6, 16, 0.8)]),
  lives: () => tiled("rose", 1, [m.heart(-3, 3, 1.15), m.chevrons(17, -14, 0.5)]),
  chests: () => tiled("brown", 1, [m.chest(0, 5, 1.15), m.sparkle(16, -17, 0.45), m.sparkle(-15, -18, 0.3)]),
};

export const ACHIEVEMENTS: Catalogue = {
  first_victory: () => tiled("blue", 3, [m.trophy(0, 0, 1.1)]),
  cartographer: () => tiled("teal", 3, [m.chart(0, 1, 1.15), m.feather(15, -9, 0.65, 30, c.crimson)]),
  flawless: () => tiled("ice", 3, [m.gem(0, 2, 1.15, 0, c.frost), m.sparkle(14, -13, 0.45)]),
  untouchable: () =>
    tiled("blue", 3, [m.heart(0, 5, 0.8), m.dome(0, 2, 1.15, 0, c.gold), m.crown(0, -17, 0.5)]),
  veteran: () =>
    tiled("red", 3, [m.helm(0, -5, 0.9), m.crack(5, -9, 0.35), m.chevrons(0, 18, 0.45, 180, c.gold)]),
  dreamwalker: () =>
    tiled("violet", 3, [m.moon(-4, -5, 1), m.cloud(6, 14, 0.85, 0, c.white), m.snore(13, -12, 0.45)]),
  endless_wanderer: () => tiled("green", 3, [m.mountain(0, -6, 0.95), m.infinity(0, 13, 1.05)]),
  legend: () => tiled("gold", 3, [m.keep(0, 6, 0.92), m.fiveStar(0, -14, 0.6)]),
  pantheon: () =>
    tiled("rose", 3, [
      m.temple(0, 5, 1),
      m.fiveStar(-16, -14, 0.32),
      m.fiveStar(0, -19, 0.35),
      m.fiveStar(16, -14, 0.32),
    ]),
  scholar: () => tiled("blue", 3, [m.openBook(0, 11, 1.05, 0, c.crimson), m.hat(0, -10, 0.75)]),
  living_legend: () =>
    tiled("fire", 3, [m.laurel(0, 2, 1.15, 0, c.gold), m.person(0, 0, 0.95, 0, c.crimson)]),
  demon_slayer: () =>
    tiled("slate", 3, [
      m.demon(-6, 5, 0.88, -15),
      m.crack(-6, 5, 0.7, 0, c.glow),
      m.sword(16, -1, 1.05, 180),
    ]),
  hoarder: () => tiled("gold", 3, [m.coins(-10, -5, 0.8), m.coins(11, -3, -0.75), m.ingot(0, 16, 0.85)]),
  impatient: () => tiled("fire", 3, [m.bell(-6, -3, 0.95, 20), m.chevrons(14, 13, 0.62, 90, c.white)]),
  treasure_hunter: () => tiled("brown", 3, [m.chart(-4, -9, 0.88, -12), m.chest(5, 11, 0.85)]),
};

export const DIFFICULTIES: Catalogue = {
  easy: () => tiled("green", 0, [m.shield(0, 0, 1.15, 0, c.leaf), m.feather(0, 0, 0.65, 25)]),
  normal: () => tiled("blue", 1, [m.shield(-7, 2, 1), m.sword(16, 0, 1.1, 5)]),
  hard: () => tiled("fire", 2, [m.axe(7, -2, 1.05, 12), m.axe(-7, -2, -1.05, -12), m.skull(0, 9, 0.8)]),
  nightmare: () => tiled("violet", 3, [m.flame(0, -1, 1.25, 0, c.violet), m.demon(0, 4, 1)]),
};
