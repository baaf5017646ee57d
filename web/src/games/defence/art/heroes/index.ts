import type { Figure } from "../figure";
import { dressed, type Wardrobe } from "../kit/look";
import { puppet } from "../kit/puppet";
import * as champions from "./champions";
import * as sages from "./sages";

const HEROES: Record<string, Wardrobe> = { ...champions, ...sages };
const figures = new Map<string, Figure>();

/** A hero with the talents learnt on each branch. An unknown hero is drawn as the Knight. */
export function heroFigure(kind: string, talents: readonly number[]): Figure {
  const key = `${kind} ${talents}`;
  const figure = figures.get(key) ?? puppet(dressed(HEROES[kind] ?? champions.knight, talents), 1.14);
  figures.set(key, figure);
  return figure;
}

export const isHero = (kind: string) => kind in HEROES;
