import type { Figure } from "../figure";
import { dressed, type Wardrobe } from "../kit/look";
import { puppet } from "../kit/puppet";
import * as healers from "./healers";
import * as mages from "./mages";
import { plinth } from "./plinth";
import * as wanderers from "./wanderers";
import * as warriors from "./warriors";

const CLASSES: Record<string, Wardrobe> = { ...healers, ...mages, ...wanderers, ...warriors };
const figures = new Map<string, Figure>();

/** A class on its plinth, with what it has bought on each path. An unknown class is drawn as the Fighter. */
export function towerFigure(kind: string, tiers: readonly number[]): Figure {
  const key = `${kind} ${tiers}`;
  const known = figures.get(key);
  if (known) return known;
  const look = dressed(CLASSES[kind] ?? warriors.fighter, tiers);
  const rank = Math.max(0, ...tiers);
  const figure = puppet(look, rank === 4 ? 1.06 : 0.95, plinth(rank, look.cloak ?? look.coat));
  figures.set(key, figure);
  return figure;
}
