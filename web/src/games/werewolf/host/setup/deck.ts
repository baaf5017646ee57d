import type { Plan } from "../../../../protocol";

export type Deck = Plan["deck"];

export const sizeOf = (deck: Deck) => Object.values(deck).reduce((size, count) => size + count, 0);
