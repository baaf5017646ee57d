import * as c from "../../palette";
import * as m from "../motifs";
import { type Track, track } from "../tile";

export const shadowArcher = (): Track[] => [
  track("green", {
    steady_aim: [m.bow(-3, -2, 1.1), m.arrow(3, -2, 1.05), m.hourglass(18, 17, 0.42)],
    far_sight: [m.spyglass(-2, 4, 1.15, -30), m.sparkle(19, -18, 0.35)],
    heart_shot: [m.heart(0, 1, 1.1), m.arrow(0, 0, 1.35, -30, c.violet)],
    sentence: [m.scroll(-9, -5, 0.9, -10), m.demon(9, 9, 0.6), m.sights(9, 9, 0.85, 0, c.gold)],
  }),
  track("teal", {
    light_string: [m.bow(-6, 0, 1.15), m.feather(15, 2, 0.9, 20)],
    barbed_heads: [m.barb(0, 0, 1.3, 40), m.drop(17, 17, 0.35, 0, c.rose)],
    double_nock: [
      m.bow(-3, 3, 1.15, -45),
      m.arrow(-2, -7, 1.05, -45, c.violet),
      m.arrow(7, 2, 1.05, -45, c.violet),
      m.sparkle(-18, -17, 0.3),
    ],
    black_rain: [
      m.cloud(0, -14, 1, 0, c.violet),
      m.arrow(-13, 9, 0.75, 65, c.violet),
      m.arrow(0, 10, 0.75, 65, c.violet),
      m.arrow(13, 9, 0.75, 65, c.violet),
    ],
  }),
  track("violet", {
    soft_steps: [m.boot(3, -2, 1, 15, c.iron), m.wing(-12, -5, -0.6), m.cloud(2, 20, 0.6)],
    from_the_dark: [m.hood(-10, 0, 0.88, 0, c.iron), m.arrow(10, 8, 0.85, 0)],
    shadow_brand: [m.sigil(0, 0, 1.28, 0, c.rose), m.foe(0, 2, 0.85), m.moon(0, -11, 0.4, -45)],
    nightfall: [
      m.moon(-5, -7, 0.9),
      m.sparkle(12, -15, 0.4),
      m.foe(9, 15, 0.58),
      m.arrow(14, 3, 0.62, 110, c.violet),
    ],
  }),
];

export const stormSeer = (): Track[] => [
  track("blue", {
    loud_sky: [m.cloud(0, -10, 1.15), m.bolt(0, 11, 0.78)],
    rolling_thunder: [m.cloud(-10, -14, 0.72), m.cloud(10, -7, 0.82, 0, c.white), m.zigzag(0, 14, 1.2)],
    fork: [
      m.bolt(0, -12, 0.7),
      m.zigzag(-8, 7, 0.65, 125),
      m.zigzag(8, 7, 0.65, 55),
      m.foe(-17, 18, 0.42),
      m.foe(17, 18, 0.42),
    ],
    wrath_of_the_sky: [
      m.bolt(-13, 10, 0.75),
      m.bolt(13, 10, -0.75),
      m.cloud(0, -9, 1.15, 0, c.iron),
      m.eye(0, -9, 0.62, 0, c.gold),
    ],
  }),
  track("violet", {
    tingle: [m.palm(0, 5, 0.95), m.bolt(-18, -13, 0.45, -20), m.bolt(19, -13, 0.45, 25)],
    charged_air: [
      m.ring(0, 0, 1.2, 0, c.frost),
      m.orb(0, 0, 0.62, 0, c.frost),
      m.zigzag(-16, -9, 0.5, 30),
      m.zigzag(16, -9, 0.5, -30),
      m.zigzag(0, 17, 0.5, 90),
    ],
    grounding: [
      m.ripples(0, 18, 1.2, 0, c.frost),
      m.foe(0, 11, 0.75),
      m.bolt(0, -12, 0.72),
      m.fiveStar(-18, -4, 0.32),
      m.fiveStar(18, -4, 0.32),
    ],
    ion_storm: [m.threads(0, 0, 1.22, 30, c.frost), m.bolt(0, 0, 1)],
  }),
  track("teal", {
    tailwind: [m.wind(-8, -6, 0.85), m.boot(10, 9, 0.82, 15)],
    gathering_storm: [m.cycle(0, 0, 1.25, 0, c.white), m.cloud(0, -3, 0.68), m.bolt(0, 8, 0.45)],
    momentum: [
      m.speed(-14, 0, 0.62),
      m.chevrons(-3, 0, 0.7, 90, c.gold),
      m.orb(15, 0, 0.68, 0, c.frost),
      m.bolt(15, 0, 0.45),
    ],
    hurricane: [m.tornado(0, 1, 1.18), m.foe(-17, 13, 0.42, -50), m.foe(18, 7, 0.38, 130)],
  }),
];

export const chronomancer = (): Track[] => [
  track("blue", {
    heavy_seconds: [m.clock(-6, -6, 0.95), m.weight(13, 12, 0.72)],
    wide_pocket: [
      m.ripples(0, 15, 1.28, 0, c.frost),
      m.hourglass(0, -4, 0.85),
      m.pointer(19, -2, 0.38),
      m.pointer(-19, -2, -0.38),
    ],
    stasis_field: [m.foe(0, 7, 0.72, 0, c.frost), m.dome(0, 4, 1.18), m.clock(0, -17, 0.48)],
    echo: [
      m.clock(-12, 0, 0.68, 0, c.cobalt),
      m.clock(0, 0, 0.8, 0, c.frost),
      m.sound(18, 0, 0.8, 0, c.frost),
    ],
  }),
  track("violet", {
    bright_ray: [m.ray(4, -4, 1.15, -45, c.frost), m.hourglass(-13, 12, 0.65), m.sparkle(17, -17, 0.5)],
    split_second: [
      m.ray(7, -9, 0.9, -30, c.frost),
      m.ray(7, 9, 0.9, 30, c.frost),
      m.clock(-11, 0, 0.8),
      m.crack(-11, 0, 0.75),
    ],
    chronometer: [
      m.gear(-13, 13, 0.62),
      m.gear(16, 15, 0.45, 20, c.steel),
      m.clock(2, -4, 0.9),
      m.sights(2, -4, 1.1),
    ],
    entropy: [m.shards(0, 0, 1.2, 0, c.gold), m.hourglass(0, 0, 0.95, 30, c.rose), m.crack(0, 0, 0.7, 100)],
  }),
  track("gold", {
    wound_spring: [m.gear(10, 10, 0.78, 0, c.steel), m.spiral(-6, -6, 0.95, 0, c.gold)],
    borrowed_time: [m.palm(-6, 13, 0.8, 70), m.hourglass(5, -10, 0.72), m.plus(-16, -14, 0.35)],
    deep_pocket: [m.clock(0, -11, 0.72), m.purse(0, 9, 0.9, 0, c.cobalt), m.chevrons(20, -9, 0.38, 180)],
    golden_hour: [m.sun(0, 0, 1.28), m.clock(0, 0, 0.78)],
  }),
];

export const plagueDoctor = (): Track[] => [
  track("venom", {
    strong_dose: [m.vial(-5, 2, 1.12), m.drop(16, -12, 0.58)],
    slow_death: [m.hourglass(-9, -2, 1.05, 0, c.violet), m.skull(13, 12, 0.68, 0, c.venom)],
    epidemic: [
      m.cloud(0, 0, 1.2, 0, c.violet),
      m.foe(0, -12, 0.68, 0, c.venom),
      m.foe(-14, 14, 0.55, -15),
      m.foe(14, 14, 0.55, 15),
    ],
    black_death: [m.skull(0, -12, 0.72, 0, c.venom), m.rat(0, 11, 1.1)],
  }),
  track("fire", {
    acid_flask: [m.flask(-8, -7, 0.88, 130), m.drop(12, 6, 0.35), m.puddle(6, 19, 0.95)],
    big_bottles: [m.vial(-16, 10, 0.62, 0, c.rose), m.flask(7, 0, 1.2, 0, c.turquoise)],
    raw_nerves: [
      m.burst(0, 0, 1.25, 0, c.rose),
      m.foe(0, 3, 0.82),
      m.zigzag(-13, -15, 0.5, 45),
      m.zigzag(13, -15, 0.5, 135),
    ],
    aqua_regia: [
      m.puddle(0, 19, 1.1, 0, c.gold),
      m.vial(0, 4, 0.95, 0, c.amber),
      m.crown(0, -17, 0.55),
      m.bubbles(18, -3, 0.42),
      m.bubbles(-18, -3, -0.42),
    ],
  }),
  track("teal", {
    bitter_herbs: [m.herb(-8, 2, 1.05, -18), m.herb(11, 5, 0.85, 22, c.sage)],
    cordon: [m.foe(0, -10, 0.78), m.barrier(0, 11, 1.15)],
    thick_fumes: [m.cloud(9, -13, 0.82, 0, c.venom), m.beak(-3, 2, 1), m.cloud(-9, 18, 0.75, 0, c.venom)],
    lockdown: [m.demon(0, -3, 0.9), m.bars(0, -1, 1.12), m.lock(0, 14, 0.58)],
  }),
];
