/** By a cue's name. Relatives share a recipe. */

import {
  after,
  bell,
  boom,
  bubbles,
  choir,
  clang,
  coins,
  crack,
  glide,
  growl,
  horn,
  knock,
  mix,
  type Recipe,
  rattle,
  run,
  sparks,
  string,
  thud,
  whoosh,
} from "./layers";

const shared = (recipe: Recipe, ...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, recipe]));

const fire = mix(
  whoosh(250, 1100, 0.9, 2.5),
  growl(80, 60, 0.7, 500),
  after(0.2, sparks(1400, 900, 1700, 1100)),
);
const ice = mix(
  thud(150),
  whoosh(2600, 800, 0.6),
  run(0.04, [26, 21, 23, 16, 14], (pitch) => bell(pitch, 0.5, 0.09)),
);
const fumes = mix(whoosh(1300, 400, 0.8), bubbles(170, 250, 200, 300, 220));
const sunlight = mix(choir([2, 9, 14, 18], 1), whoosh(600, 2000, 0.5, 0.6), thud(140, 0.35, 0.4));
const thunder = mix(
  sparks(2300, 1200, 1800),
  after(0.05, boom(85, 1.2)),
  after(0.3, whoosh(260, 120, 1.1, 2)),
);
const abyss = mix(whoosh(1500, 180, 0.9, 1.5), growl(150, 50, 0.9, 600), after(0.45, thud(85, 0.45)));
const mending = run(0.08, [2, 9, 14], (pitch) => choir([pitch], 0.6));

/** What comes every few blows. */
export const PROCS: Record<string, Recipe> = {
  ...shared(
    mix(whoosh(350, 1100, 0.14), after(0.07, boom(110, 0.4), clang(350, 0.4))),
    "heavy_blow",
    "cleft",
  ),
  ...shared(mix(thud(120, 0.3), clang(240, 0.55, 0.25)), "bash", "hammer", "concussion"),
  ...shared(mix(whoosh(600, 1500, 0.1), after(0.05, thud(135, 0.28), crack(1200))), "kick", "palm"),
  ...shared(
    mix(
      thud(160),
      run(0.07, [14, 11, 14], (pitch) => bell(pitch, 0.25, 0.1)),
    ),
    "stunning",
  ),
  ...shared(
    mix(whoosh(2600, 700, 0.18, 1.4), after(0.07, clang(800, 0.3), thud(115, 0.3))),
    "finisher",
    "finish",
    "execute",
  ),
  ...shared(fumes, "gas", "spores", "venom", "contagion"),
  ...shared(mix(whoosh(400, 1000, 0.6), choir([-5, -4], 0.7, 0.06)), "shroud", "phase", "fade"),
  ...shared(mix(crack(1500), rattle(300, 240, 340, 210), whoosh(900, 400, 0.35)), "brambles", "net"),
  ...shared(mending, "heal", "regenerate"),
  ...shared(coins(19, 24), "gold", "gold_chain"),
  ...shared(mix(clang(280, 0.6), glide(200, 400, 0.35, 0.15)), "shield", "shell"),
  ...shared(mix(thud(130, 0.2, 0.3), bubbles(150, 210, 130)), "split", "brood", "glue_trap"),
  ...shared(mix(boom(120, 0.35), choir([7, 14], 0.5)), "ki", "sunburst", "wrath"),
  critical: mix(boom(130, 0.3), crack(2200, 0.06), clang(740, 0.35, 0.22)),
  struck: thud(160, 0.14),
  blast: boom(100, 0.6),
  chill: mix(whoosh(2200, 900, 0.35), bell(19, 0.4, 0.1)),
  pin: mix(knock(280), glide(200, 170, 0.3), crack(1800)),
  undertow: mix(whoosh(1000, 220, 0.5, 1.6), glide(300, 110, 0.45)),
  flames: fire,
  dash: whoosh(400, 1700, 0.35),
  spike_trap: mix(sparks(2000, 2400), clang(700, 0.2), thud(170)),
  raise: mix(growl(70, 130, 0.6, 600), after(0.2, rattle(340, 420, 380, 520))),
};

/** Skills, powers and what a boss does. */
export const CUES: Record<string, Recipe> = {
  ...shared(fire, "dragon_fire", "breath"),
  ...shared(ice, "frost_nova", "ice_surge"),
  ...shared(sunlight, "holy_burst", "sunbeam", "turn"),
  ...shared(thunder, "thunder", "thunderclap"),
  ...shared(abyss, "void", "singularity"),
  ...shared(mix(boom(80, 1), after(0.15, rattle(190, 150, 220, 130, 170))), "slam", "quake"),
  ...shared(
    run(0.13, [500, 650, 800], (hz) =>
      mix(whoosh(hz, hz * 2.4, 0.22, 2), after(0.09, clang(hz, 0.2, 0.08), thud(150, 0.15, 0.2))),
    ),
    "whirl",
    "fury_whirl",
  ),
  ...shared(mix(growl(135, 80, 0.9, 1100), whoosh(700, 350, 0.9, 1.4)), "roar", "frenzy", "grudge"),
  ...shared(mix(thud(100, 0.4), horn(-10, 0.1), after(0.16, horn(-3, 0.4), horn(2, 0.4))), "war_cry", "hunt"),
  ...shared(mix(mending, after(0.24, bell(21, 0.9, 0.1))), "revive", "lives", "fallen"),
  meteor: mix(whoosh(1800, 400, 0.25), after(0.14, boom(75, 1.5)), after(0.3, sparks(900, 1400, 700, 1100))),
  doom_bomb: mix(crack(1600), boom(70, 1.7), after(0.18, boom(95, 0.8))),
  smite: mix(boom(110, 0.5), bell(2, 1.2), choir([9, 14], 0.8)),
  ward: mix(choir([-3, 4, 9], 1), clang(440, 0.9, 0.1)),
  focus: mix(whoosh(300, 900, 0.5, 0.6), bell(-3, 1.4)),
  sleep: run(0.16, [14, 10, 7, 2], (pitch) => string(pitch, 0.8)),
  roots: mix(
    growl(65, 95, 0.6, 600),
    run(0.07, [180, 260, 150, 300, 210, 170], (hz) => knock(hz)),
  ),
  arrow_rain: run(0.07, [2200, 1700, 2500, 1500, 2000, 1800], (hz) =>
    mix(whoosh(hz, hz / 2, 0.2), after(0.14, knock(hz / 6, 0.25))),
  ),
  great_arrow: mix(glide(170, 100, 0.3), thud(120), whoosh(2200, 500, 0.6, 1.6)),
  shadow_strike: mix(whoosh(300, 1800, 0.25, 1.4), after(0.14, clang(860, 0.3), thud(105, 0.35))),
  chain_storm: run(0.11, [2300, 1800, 1400, 1000], (hz) =>
    mix(sparks(hz, hz * 0.6), growl(hz / 14, hz / 22, 0.25, 1800)),
  ),
  chaos_surge: mix(
    boom(120, 0.5),
    run(0.06, [300, 640, 420, 760], (hz) => glide(hz, 1000 - hz, 0.22, 0.18)),
  ),
  plague_cloud: mix(fumes, growl(90, 70, 1, 450)),
  banish: mix(glide(180, 900, 0.45), whoosh(300, 2000, 0.45), after(0.3, thud(120))),
  transmute: mix(bubbles(260, 350), after(0.12, coins(16, 21, 24))),
  golden_curse: mix(choir([-7, -1, 5], 1), coins(24, 21, 18, 15, 12)),
  rewind: mix(
    glide(220, 660, 0.8, 0.12),
    run(0.075, [340, 380, 430, 480, 540, 610, 680], (hz) => knock(hz, 0.25)),
  ),
  staggered: mix(boom(110, 0.5), clang(190, 1), glide(420, 190, 0.6, 0.15)),
};
