import { princesIslands, stadium, winterKeep } from "./arenas";
import { caravanserai, cemetery, citadel, gorges, seaWalls } from "./lowlands";
import type { Theme } from "./theme";
import { chimaera, cistern, crystalCave, fairyChimneys, summit } from "./wilds";

const FIRST = citadel();

export const THEMES: Record<string, Theme> = {
  old_dungeon: FIRST,
  mossy_court: caravanserai(),
  cursed_crypt: cemetery(),
  broken_bridges: gorges(),
  demon_hall: chimaera(),
  twin_pass: fairyChimneys(),
  portal_cave: crystalCave(),
  storm_ramparts: seaWalls(),
  dark_cellar: cistern(),
  last_seal: summit(),
  arena_two: princesIslands(),
  arena_three: stadium(),
  arena_four: winterKeep(),
};

export const themeOf = (id: string): Theme => THEMES[id] ?? FIRST;
