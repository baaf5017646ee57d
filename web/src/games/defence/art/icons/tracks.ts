import { necromancer, sorcerer, warlock, wizard } from "./scenes/mages";
import { knight, midas, redChief } from "./scenes/meleeHeroes";
import { cleric, druid } from "./scenes/priests";
import { chronomancer, plagueDoctor, shadowArcher, stormSeer } from "./scenes/rangedHeroes";
import { artificer, bard, ranger, rogue } from "./scenes/scouts";
import { barbarian, fighter, monk, paladin } from "./scenes/warriors";
import type { Track } from "./tile";

/** The three tracks of each class or hero, by its id. */
export type Tracks = Record<string, () => Track[]>;

export const PATHS: Tracks = {
  artificer,
  barbarian,
  bard,
  cleric,
  druid,
  fighter,
  monk,
  necromancer,
  paladin,
  ranger,
  rogue,
  sorcerer,
  warlock,
  wizard,
};

export const BRANCHES: Tracks = {
  chronomancer,
  knight,
  midas,
  plague_doctor: plagueDoctor,
  red_chief: redChief,
  shadow_archer: shadowArcher,
  storm_seer: stormSeer,
};
