/** What to suggest to a guest who has never built a tower. */

import { CELL } from "../../constants";
import { among, apart } from "../../field/model/Floor";
import type { Ware } from "../../protocol";
import type { Cell } from "../../run/session";

const SHOWN = 3;
/** In cells. */
const NEAR = 2.3;

/** Free cells with much road near them. Each seat is dealt its own, so that neighbours do not reach for the same. */
export function goodCells(sites: Cell[], road: Cell[], free: Cell[], seat: number, seats: number): Cell[] {
  const ranked = sites
    .map((cell) => ({ cell, worth: road.filter((step) => apart(step, cell) <= NEAR).length }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ cell }) => cell);
  const dealt = ranked.filter((_, place) => place % seats === seat);
  return [...new Set([...dealt, ...ranked])].filter((cell) => among(free, cell)).slice(0, SHOWN);
}

/** The first that can be bought, and rather one that shoots, as it forgives a poor place. */
export function goodCard(shop: Record<string, Ware>, gold: number): string | undefined {
  const open = Object.entries(shop).filter(([, { cost, denial }]) => !denial && cost <= gold);
  return (open.find(([, { range }]) => range > NEAR * CELL) ?? open[0])?.[0];
}
