import type { GameItem, ShowTemplate } from "../../protocol";
import { hostPartOf, type ShowItemPart } from "../host/hostPart";
import { allGames } from "../registry";

type Parts = Record<string, ShowItemPart<GameItem["settings"]> | undefined>;

/** By game: its editor, and the settings from which a new item begins. */
export interface Games {
  parts: Parts;
  firsts: ShowTemplate["settings"];
}

export async function loadItemParts(): Promise<Parts> {
  const parts = allGames().map(async ({ id }) => [id, (await hostPartOf(id).showItem?.())?.showItem]);
  return Object.fromEntries(await Promise.all(parts));
}
