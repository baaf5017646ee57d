import type { Plan } from "../../../../protocol";

export type Deck = Plan["deck"];

export const sizeOf = (deck: Deck) => Object.values(deck).reduce((size, count) => size + count, 0);

/** The host's own, or else the recommended deck for those expected, unless more have come. */
export const expectedDeck = (plan: Plan) =>
  plan.setup.deck || sizeOf(plan.deck) > sizeOf(plan.recommended) ? plan.deck : plan.recommended;
