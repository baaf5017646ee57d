import type { Sky } from "../../../platform/art/sky";
import { byName } from "../../../platform/i18n/names";
import type { Link } from "../../../platform/net/link";
import { inGroups } from "../../../platform/net/reading";
import type { HallPhaseView, Team, VillageRow, VillagesView } from "../../../protocol";
import { skyOf as skyOfVillage } from "../art/sky";

export type VillagesLink = Link<VillagesView>;
export type Favourite = NonNullable<VillagesView["bets"]>[string];
export type Odds = Record<Favourite, number>;

export const FAVOURITES: Favourite[] = ["village", "vampires"];

const LOBBY: HallPhaseView = { id: 0, name: "lobby", round: 0 };

export const phaseOf = (view: VillagesView) => view.phase ?? LOBBY;

/** Groups have their tables already. Tables made for the game are found by their numbers. */
export const isNumbered = (view: VillagesView) => !inGroups(view) && !view.phase?.finalists;

export const villagesOf = (view: VillagesView): VillageRow[] =>
  Object.values(view.villages ?? {}).sort(isNumbered(view) ? (a, b) => a.number - b.number : byName);

export const isOver = (village: VillageRow) => village.winner !== undefined;

/** How many villages each side has won, the most first. */
export function victories(villages: { winner?: Team | null }[]): [Team, number][] {
  const won = new Map<Team, number>();
  for (const { winner } of villages) if (winner) won.set(winner, (won.get(winner) ?? 0) + 1);
  return [...won].sort((a, b) => b[1] - a[1]);
}

/** None while the first two are level. */
export function leadingSide(villages: { winner?: Team | null }[]): Team | undefined {
  const [first, second] = victories(villages);
  return first && first[1] !== second?.[1] ? first[0] : undefined;
}

export function oddsOf(wagers: VillagesView["wagers"] = {}): Record<string, Odds> {
  const odds: Record<string, Odds> = {};
  for (const [table, on] of Object.values(wagers).flatMap((bets) => Object.entries(bets))) {
    odds[table] ??= { village: 0, vampires: 0 };
    odds[table][on]++;
  }
  return odds;
}

export function skyOf(view: VillagesView): Sky {
  const { name } = phaseOf(view);
  return name === "gathering" ? "dusk" : skyOfVillage(name, leadingSide(Object.values(view.villages ?? {})));
}
