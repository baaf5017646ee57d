import type { Figure } from "../figure";
import { greatSlug, hellhound, rat, slug, swampBeast, warg } from "./beasts";
import { boneKnight, deathPriest, skeleton } from "./bones";
import { demon, demonSummoner, greatDemon, imp, littleDevil, wingedImp } from "./demons";
import { bat, harpy, youngDragon } from "./flyers";
import { armouredOrc, goblin, ogre, orc, orcChief, orcShaman } from "./orcs";
import { ghost, giantZombie, iceZombie, smallZombie, vampire, zombie } from "./undead";

const ENEMIES: Record<string, Figure> = {
  goblin,
  rat,
  orc,
  armoured_orc: armouredOrc,
  warg,
  orc_shaman: orcShaman,
  skeleton,
  bone_knight: boneKnight,
  zombie,
  small_zombie: smallZombie,
  ice_zombie: iceZombie,
  ghost,
  death_priest: deathPriest,
  imp,
  little_devil: littleDevil,
  demon,
  demon_summoner: demonSummoner,
  hellhound,
  swamp_beast: swampBeast,
  slug,
  great_slug: greatSlug,
  harpy,
  bat,
  winged_imp: wingedImp,
  vampire,
  ogre,
  orc_chief: orcChief,
  young_dragon: youngDragon,
  giant_zombie: giantZombie,
  great_demon: greatDemon,
};

/** A page older than its server may meet a kind that it has no picture of. */
export const enemyFigure = (kind: string): Figure => ENEMIES[kind] ?? goblin;
