import * as c from "../../palette";
import * as m from "../motifs";
import { bare, type Catalogue } from "../tile";

export const MEDALS: Catalogue = {
  bronze: () => bare([m.ribbon(0, -14, 1, 0, c.moss), m.roundMedal(0, 11, 1.1)]),
  silver: () =>
    bare([m.ribbon(0, -14, 1, 0, c.cobalt), m.shield(0, 10, 1, 0, c.steel), m.sparkle(0, 9, 0.55)]),
  gold: () => bare([m.ribbon(0, -14, 1), m.burst(0, 9, 1.02, 0, c.amber), m.fiveStar(0, 9, 0.95)]),
};

export const MARKS: Catalogue = {
  gold: () => bare([m.coin(0, 0, 1.6)]),
  life: () => bare([m.heart(0, -1, 1.6)]),
  wave: () => bare([m.banner(-2, 0, 1.35, 0, c.flame)]),
  shield: () => bare([m.shield(0, 0, 1.42, 0, c.turquoise)]),
  camouflaged: () => bare([m.eye(0, 0, 1.42, 0, c.violet), m.ray(0, 0, 1.5, -45, c.violet)]),
  flying: () => bare([m.wing(-1, 4, 1.48)]),
  boss: () => bare([m.demon(0, 2, 1.42)]),
  physical: () => bare([m.sword(0, 0, 1.6, 45)]),
  magic: () =>
    bare([m.sparkle(-3, 3, 1.35, 0, c.violet), m.sparkle(-3, 3, 0.55), m.sparkle(18, -18, 0.6, 0, c.frost)]),
  pure: () => bare([m.gem(0, -2, 1.55, 0, c.white)]),
  hero_point: () => bare([m.orb(0, 0, 1.8, 0, c.cobalt), m.chevrons(0, -1, 1, 0, c.gold)]),
  legendary: () => bare([m.fiveStar(0, 2, 1.55)]),
};

export const STYLES: Catalogue = {
  destroyer: () => bare([m.burst(0, 0, 1.42)]),
  sharp: () => bare([m.target(0, 0, 1.52)]),
  control: () => bare([m.snowflake(0, 0, 1.42)]),
  economy: () => bare([m.coins(0, 2, 1.48)]),
  support: () => bare([m.chevrons(0, 0, 1.52, 0, c.gold)]),
  gambler: () => bare([m.die(0, 0, 1.55)]),
  poison: () => bare([m.drop(0, 0, 1.55)]),
  summoner: () => bare([m.skull(0, 0, 1.6)]),
  rapid: () => bare([m.bolt(0, 0, 1.35, 15)]),
  sustain: () => bare([m.plus(0, 0, 1.55, 0, c.rose)]),
  shifter: () => bare([m.paw(0, 0, 1.62)]),
};
