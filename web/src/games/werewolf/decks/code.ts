/** A deck as a short text, such as `2VAM-SEE-5VIL`. `vampir simulate` reads the same. */

import { DECK_ROLES, MOST_SEATS } from "../constants";
import { type Deck, sizeOf } from "../host/setup/deck";

const LETTERS = 3;

export const encode = (deck: Deck) =>
  DECK_ROLES.filter((role) => deck[role])
    .map((role) => `${deck[role] === 1 ? "" : deck[role]}${role.slice(0, LETTERS).toUpperCase()}`)
    .join("-");

export const linkTo = (deck: Deck) => `${location.origin}/deck#${encode(deck)}`;

/** Of a code, or of a link or a whole message that ends in one. Null if any part is no role. */
export function decode(pasted: string): Deck | null {
  // A Turkish keyboard writes a code's I as İ or ı.
  const code = pasted.replace(/^.*#/s, "").replace(/[İı]/g, "i").toLowerCase();
  const deck: Deck = {};
  for (const part of code.split(/[\s,.–-]+/).filter(Boolean)) {
    const [, count, word = ""] = part.match(/^(\d*)([a-z]+)$/) ?? [];
    const role = word.length >= LETTERS && DECK_ROLES.find((one) => one.startsWith(word));
    if (!role) return null;
    deck[role] = (deck[role] ?? 0) + Number(count || 1);
  }
  return sizeOf(deck) > 0 && sizeOf(deck) <= MOST_SEATS ? deck : null;
}
