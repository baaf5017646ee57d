/** What tells the player something. The tunes are all on D, in Hicaz for dread and Rast for joy. */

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
  string,
  thud,
  whoosh,
} from "./layers";

const davul = thud(90, 0.55);

export const DEATHS: Record<string, Recipe> = {
  death: mix(growl(210, 90, 0.2, 800), crack(1000, 0.1), after(0.07, thud(110, 0.25))),
  death_undead: mix(rattle(520, 400, 460, 300, 240), whoosh(900, 300, 0.4, 0.7), thud(130, 0.18, 0.25)),
};

/** Answers to the player's own hand. */
export const CONTROLS: Record<string, Recipe> = {
  select: knock(440),
  refused: run(0.11, [280, 215], (hz) => mix(knock(hz), growl(hz, hz * 0.9, 0.1, 700))),
  build: mix(
    run(0.1, [260, 300], (hz) => knock(hz)),
    after(0.22, boom(115, 0.35), string(2)),
  ),
  upgrade: mix(
    clang(520, 0.4),
    thud(150),
    after(
      0.08,
      run(0.07, [2, 9, 14], (pitch) => string(pitch, 0.7)),
    ),
  ),
  sell: mix(thud(150, 0.2, 0.2), coins(24, 21, 23, 16)),
  move: mix(whoosh(400, 1300, 0.22), after(0.17, thud(150, 0.2, 0.35))),
  book: mix(whoosh(1200, 2400, 0.16), after(0.12, knock(220), choir([9, 14], 0.7))),
  learn: mix(
    run(0.08, [7, 9, 14], (pitch) => string(pitch)),
    after(0.24, bell(21, 0.9, 0.12)),
  ),
  ability_ready: run(0.11, [9, 14], (pitch) => bell(pitch, 0.7)),
};

/** What must be heard over any fight. */
export const ALERTS: Record<string, Recipe> = {
  leak: mix(boom(95, 0.5), clang(220, 1.2, 0.25), horn(-4, 0.1), after(0.18, horn(-5, 0.25))),
  wave_begins: mix(
    run(0.16, [110, 110, 85], (hz) => thud(hz, 0.45)),
    horn(2, 0.15),
    after(0.32, horn(9, 0.6, 0.1), horn(2, 0.6), horn(-10, 0.6, 0.08)),
  ),
  wave_cleared: mix(
    run(0.09, [2, 6, 9, 14], (pitch) => string(pitch, 0.9)),
    after(0.36, coins(21, 26)),
  ),
  level_up: mix(
    run(0.08, [2, 9, 14, 18], (pitch) => bell(pitch, 0.8)),
    after(0.24, choir([2, 9, 14], 1.2)),
  ),
  chest: mix(knock(190), growl(120, 190, 0.25), after(0.22, coins(14, 18, 21, 26, 21))),
  achievement: mix(
    run(0.1, [9, 14, 16, 18], (pitch) => string(pitch)),
    after(0.42, bell(21, 1.5), choir([2, 9, 18], 1.6)),
  ),
  gold_rain: mix(coins(26, 21, 24, 19, 23, 26, 18, 21, 16, 19, 14, 21), choir([2, 9], 1.1)),
  time_stop: mix(
    glide(700, 110, 1.2),
    run(0.22, [600, 480, 380, 280], (hz) => knock(hz)),
    after(0.85, bell(-10, 1.6)),
  ),
  heroic_call: mix(
    davul,
    run(0.14, [-3, 2, 6], (pitch) => horn(pitch, 0.06)),
    after(0.42, davul, horn(9, 0.6), horn(2, 0.6)),
  ),
  healing_potion: mix(bubbles(200, 260, 330, 400), after(0.25, choir([2, 6, 9, 14], 1.3))),
};

export const FANFARES: Record<string, Recipe> = {
  legendary: mix(
    boom(90, 0.9),
    run(0.07, [2, 6, 9, 14, 18, 21], (pitch) => string(pitch, 0.8)),
    after(0.45, davul, choir([-10, 2, 9, 18], 2.2), horn(2, 0.7), bell(14, 2)),
  ),
  boss_arrives: mix(
    clang(98, 3, 0.3),
    run(0.6, [-10, -9], (pitch) => mix(davul, horn(pitch, 0.35), horn(pitch - 12, 0.35))),
    after(1.2, boom(75, 1.6), horn(-10, 1.1), horn(-22, 1.1), growl(110, 65, 1.6)),
  ),
  death_boss: mix(
    growl(190, 50, 1.4, 1200),
    run(0.22, [120, 100, 85], (hz) => boom(hz, 0.6)),
    after(0.75, boom(70, 1.8), choir([2, 9, 14], 2)),
  ),
  victory: mix(
    run(0.17, [2, 4, 6, 9, 7, 11, 13], (pitch) => mix(horn(pitch, 0.06), string(pitch))),
    run(0.34, [90, 130, 90, 130], (hz) => thud(hz, 0.4, 0.35)),
    after(
      1.36,
      davul,
      ...[-10, 2, 9, 14].map((pitch) => horn(pitch, 1.3, 0.09)),
      run(0.09, [14, 18, 21, 26], (pitch) => bell(pitch, 1.8, 0.08)),
    ),
  ),
  defeat: mix(
    davul,
    run(0.42, [9, 7, 6, 3], (pitch) => mix(choir([pitch], 0.9, 0.2), string(pitch - 12, 0.9))),
    after(1.8, boom(70, 1.5), clang(147, 2.8), choir([-10, -3, 2], 2.8)),
  ),
};
