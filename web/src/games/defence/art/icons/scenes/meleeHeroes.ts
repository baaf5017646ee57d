import * as c from "../../palette";
import * as m from "../motifs";
import { type Track, track } from "../tile";

export const knight = (): Track[] => [
  track("red", {
    tempered_steel: [m.flame(0, -8, 0.85), m.anvil(0, 15, 1.05), m.sword(0, 2, 1.1, 90, c.white)],
    riposte: [
      m.sword(-2, 0, 1.25, -45, c.stone),
      m.sword(2, 0, 1.25, 45, c.white),
      m.sparkle(0, -17, 0.42, 0, c.gold),
    ],
    great_cleave: [
      m.slash(-3, -7, 1.15, -10),
      m.sword(11, -9, 0.85, 45),
      m.foe(-17, 16, 0.42, -25),
      m.foe(0, 18, 0.42),
      m.foe(17, 16, 0.42, 25),
    ],
    champion: [m.laurel(0, 2, 1.15), m.helm(0, -1, 0.95, 0, c.gold)],
  }),
  track("blue", {
    drill: [
      m.person(-16, 6, 0.62),
      m.person(16, 6, 0.62),
      m.person(0, 10, 0.78),
      m.chevrons(0, -17, 0.45, 0, c.gold),
    ],
    far_voice: [m.horn(-8, 3, 0.9, -10), m.sound(17, -4, 0.9, -15)],
    standard: [m.banner(3, -1, 1.15, 0, c.gold), m.mound(-3, 21, 1)],
    marshal: [
      m.banner(-15, -5, -0.6, 0, c.gold),
      m.banner(15, -5, 0.6, 0, c.gold),
      m.shield(0, 7, 0.9, 0, c.crimson),
      m.fiveStar(0, 6, 0.48),
      m.crown(0, -17, 0.5),
    ],
  }),
  track("slate", {
    forced_march: [m.speed(-13, 2, 0.7), m.boot(6, 0, 1.05, 10, c.steel)],
    daunting_cry: [
      m.helm(-14, 0, 0.72),
      m.sound(4, 0, 0.8),
      m.foe(19, 7, 0.42, 25),
      m.drop(20, -10, 0.25, 0, c.frost),
    ],
    hold_the_line: [
      m.shield(-15, 2, 0.72),
      m.shield(15, 2, 0.72),
      m.shield(0, 4, 0.88, 0, c.crimson),
      m.ray(0, 22, 1.1),
    ],
    unyielding: [
      m.burst(0, 10, 0.85),
      m.sword(0, -3, 1.05, 180),
      m.chain(-13, 13, 0.65, -25),
      m.chain(13, 13, 0.65, 25),
      m.rock(0, 19, 0.45),
    ],
  }),
];

export const redChief = (): Track[] => [
  track("red", {
    keen_edge: [m.axe(-5, 2, 1.2, 10), m.sparkle(17, -14, 0.52)],
    red_mist: [m.cloud(-6, -14, 0.85, 0, c.rose), m.cloud(5, 15, -0.95, 0, c.rose), m.glare(0, 0, 1.15)],
    reaping: [
      m.slash(0, 3, 1.2, 180),
      m.greatAxe(2, -11, 0.8, 70),
      m.skull(-16, 17, 0.4, -30),
      m.skull(0, 19, 0.4),
      m.skull(16, 17, 0.4, 30),
    ],
    headsman: [
      m.greatAxe(11, -3, 0.8, 18, c.gold),
      m.hood(-6, 5, 1, 0, c.iron),
      m.drop(18, 17, 0.35, 0, c.rose),
    ],
  }),
  track("gold", {
    drumbeat: [m.drum(0, 8, 1.1), m.drumstick(9, -11, 0.8, -125)],
    louder: [m.drum(-12, 4, 0.72, 70), m.sound(12, -3, 1.15, -18, c.white)],
    battle_rhythm: [
      m.drum(-12, 13, 0.65),
      m.drum(13, 13, 0.65, 0, c.cobalt),
      m.drumstick(-15, -9, 0.65, 160),
      m.drumstick(16, -9, 0.65, -160),
      m.notes(0, -13, 0.5),
    ],
    thunder_of_the_host: [
      m.bolt(-15, -11, 0.65, -20),
      m.bolt(15, -11, -0.65, 20),
      m.banner(4, -13, 0.55),
      m.drum(0, 10, 1),
    ],
  }),
  track("ice", {
    long_stride: [m.bounce(-3, 5, 1.05), m.boot(9, -4, 0.95, -25), m.mound(0, 22, 1.1)],
    wide_whirl: [
      m.whirl(0, 0, 1.3),
      m.foe(-19, 18, 0.38, -40),
      m.foe(18, -18, 0.38, 40),
      m.greatAxe(0, 2, 0.8),
    ],
    shoulder_charge: [
      m.speed(-15, 17, 0.5),
      m.burst(8, 0, 0.85),
      m.person(-10, -3, 0.9, 25, c.crimson),
      m.foe(16, 7, 0.55, 40),
    ],
    avalanche: [
      m.mountain(-4, -6, 0.95),
      m.cloud(4, 17, 0.9, 0, c.white),
      m.rock(13, 5, 0.6),
      m.rock(-10, 14, 0.42, 50),
      m.rock(18, -13, 0.3),
    ],
  }),
];

export const midas = (): Track[] => [
  track("gold", {
    lasting_gilt: [m.hourglass(-9, -2, 1), m.coin(13, 12, 0.7)],
    golden_chain: [
      m.chain(0, 0, 1.25, -45, c.gold),
      m.foe(-13, -14, 0.55, 0, c.gold),
      m.foe(13, 15, 0.55, 0, c.gold),
    ],
    tribute: [m.chest(0, 11, 1), m.coin(-14, -14, 0.4), m.coin(1, -18, 0.4), m.coin(15, -12, 0.4)],
    treasury_interest: [m.temple(0, -8, 0.85, 0, c.gold), m.coins(-8, 13, 0.7), m.chevrons(15, 13, 0.55)],
  }),
  track("red", {
    heavy_gold: [m.ingot(6, 17, 0.9), m.sword(-2, -4, 1.15, 35, c.gold)],
    duel: [m.sword(-15, 0, 1.05, 8, c.gold), m.foe(11, 3, 0.62), m.sights(11, 3, 0.8, 0, c.gold)],
    kings_blow: [m.burst(0, 10, 0.85), m.sword(0, 4, 0.95, 180, c.gold), m.crown(0, -16, 0.65)],
    regicide: [m.sword(-12, -1, 1.1, 180, c.gold), m.demon(10, 11, 0.68, 20), m.crown(11, -14, 0.6, 25)],
  }),
  track("teal", {
    leaden_feet: [m.boot(-9, -3, 0.9, 0, c.gold), m.chain(2, 12, 0.5, 20), m.weight(15, 12, 0.62)],
    brittle_gold: [m.shards(0, 0, 1.25, 0, c.gold), m.foe(0, 0, 0.85, 0, c.gold), m.crack(0, 0, 0.72)],
    statue_garden: [
      m.herb(-9, -14, 0.55, -15),
      m.herb(9, -14, 0.55, 15),
      m.statue(-17, 7, 0.65),
      m.statue(17, 7, 0.65),
      m.statue(0, 8, 0.8),
    ],
    masterpiece: [
      m.rays(0, -2, 1.15),
      m.statue(0, 0, 1.15),
      m.hammer(-17, 14, 0.45, -25),
      m.sparkle(18, 13, 0.35),
    ],
  }),
];
