/** What is wrong with a deck, and the least that would mend it. */

import type { DeckRole, Rules } from "../../../protocol";
import { DECK_ROLES, FEWEST_SEATS, MOST_SEATS, ROLES } from "../constants";
import { type Deck, sizeOf } from "../host/setup/deck";

export interface Fault {
  kind: "medium" | "noVampire" | "short" | "long" | "tooManyVampires";
  /** How many cards the mending changes. */
  count: number;
  mended: Deck;
}

const VAMPIRES = DECK_ROLES.filter((role) => ROLES[role].side === "vampire");

export const countOf = (deck: Deck, roles: readonly DeckRole[]) =>
  roles.reduce((sum, role) => sum + (deck[role] ?? 0), 0);

function added(deck: Deck, role: DeckRole, more: number): Deck {
  const { [role]: before = 0, ...others } = deck;
  return before + more > 0 ? { ...others, [role]: before + more } : others;
}

/** Villagers come and go in the role's place, so that a deck that fits its seats goes on fitting. */
export function withCount(deck: Deck, role: DeckRole, count: number, seats: number): Deck {
  const changed = added(deck, role, count - (deck[role] ?? 0));
  return role !== "villager" && sizeOf(deck) === seats
    ? added(changed, "villager", seats - sizeOf(changed))
    : changed;
}

/** Villagers go first, then copies of the commonest role, and never the last vampire. */
function trimmed(deck: Deck, cards: number, among: readonly DeckRole[]): Deck {
  if (cards <= 0) return deck;
  const spare = among.filter(
    (role) => deck[role] && (!VAMPIRES.some((one) => one === role) || countOf(deck, VAMPIRES) > 1),
  );
  const worth = (role: DeckRole) => (role === "villager" ? Number.POSITIVE_INFINITY : (deck[role] ?? 0));
  const going = spare.reduce((most, role) => (worth(role) >= worth(most) ? role : most));
  return trimmed(added(deck, going, -1), cards - 1, among);
}

/** The first to mend. */
export function faultIn(deck: Deck, seats: number, rules: Pick<Rules, "reveal">): Fault | null {
  const [size, vampires] = [sizeOf(deck), countOf(deck, VAMPIRES)];
  if (deck.medium && rules.reveal === "always")
    return { kind: "medium", count: deck.medium, mended: withCount(deck, "medium", 0, seats) };
  if (!vampires) return { kind: "noVampire", count: 1, mended: withCount(deck, "vampire", 1, seats) };
  if (size < seats)
    return { kind: "short", count: seats - size, mended: added(deck, "villager", seats - size) };
  if (size > seats)
    return { kind: "long", count: size - seats, mended: trimmed(deck, size - seats, DECK_ROLES) };
  const count = vampires - Math.floor((size - 1) / 2);
  if (count <= 0) return null;
  return { kind: "tooManyVampires", count, mended: added(trimmed(deck, count, VAMPIRES), "villager", count) };
}

/** With as many seats as it has cards. */
export const makesAGame = (deck: Deck, rules: Pick<Rules, "reveal">) =>
  sizeOf(deck) >= FEWEST_SEATS && sizeOf(deck) <= MOST_SEATS && !faultIn(deck, sizeOf(deck), rules);

/** Roles that may be dealt, but would have nothing to do. */
export function oddities(deck: Deck) {
  const looks = countOf(deck, ["seer", "apprentice"]);
  const found = {
    loneMason: deck.mason === 1,
    noMaster: deck.apprentice && !deck.seer,
    nobodyToFind: deck.sorceress && !deck.seer,
    nobodyToFool: countOf(deck, ["pale", "count", "framer"]) && !looks,
  };
  return (Object.keys(found) as (keyof typeof found)[]).filter((oddity) => found[oddity]);
}
