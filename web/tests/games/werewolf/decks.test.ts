import { expect, test } from "vitest";
import { DECK_ROLES } from "../../../src/games/werewolf/constants";
import { decode, encode } from "../../../src/games/werewolf/decks/code";
import { faultIn, oddities, withCount } from "../../../src/games/werewolf/decks/faults";
import { type Deck, sizeOf } from "../../../src/games/werewolf/host/setup/deck";

const EVERY_ROLE = Object.fromEntries(DECK_ROLES.map((role, place) => [role, 1 + (place % 3)]));

test("a code gives back its deck, however it is pasted", () => {
  expect(decode(encode(EVERY_ROLE))).toEqual(EVERY_ROLE);
  expect(encode({ witch: 1, villager: 3, seer: 0, vampire: 1 })).toBe("VAM-3VIL-WIT");
  for (const pasted of [
    " vam 3vıl wİt\n",
    "Look:\nhttp://10.0.0.2/deck#VAM-3VIL-WIT.",
    "vampire,3villager,witch",
  ])
    expect(decode(pasted)).toEqual({ vampire: 1, villager: 3, witch: 1 });
});

test.each(["", "#", "VAM-3VI", "VAM-WOLF", "VAM-3", "0VAM", "VAM-200VIL"])("%j is no code", (pasted) => {
  expect(decode(pasted)).toBeNull();
});

test("a role takes a Villager's place in a full deck, and gives it back", () => {
  expect(withCount({ vampire: 1, villager: 4 }, "witch", 2, 5)).toEqual({
    vampire: 1,
    witch: 2,
    villager: 2,
  });
  expect(withCount({ vampire: 1, witch: 4 }, "witch", 3, 5)).toEqual({ vampire: 1, witch: 3, villager: 1 });
  expect(withCount({ vampire: 1, villager: 2 }, "witch", 1, 5)).toEqual({
    vampire: 1,
    witch: 1,
    villager: 2,
  });
});

test("a few taps mend any deck for any seats", () => {
  const decks: Deck[] = [
    {},
    EVERY_ROLE,
    { count: 9 },
    { medium: 4 },
    { thrall: 200 },
    { vampire: 1, count: 1 },
  ];
  for (const seats of [3, 4, 12, 200]) {
    for (let deck of decks) {
      for (let taps = 0; taps < 4; taps++) deck = faultIn(deck, seats, { reveal: "always" })?.mended ?? deck;
      expect(faultIn(deck, seats, { reveal: "always" })).toBeNull();
      expect(sizeOf(deck)).toBe(seats);
    }
  }
});

test("a role with nothing to do is pointed out", () => {
  expect(oddities({ count: 1, mason: 1, sorceress: 1 })).toEqual([
    "loneMason",
    "nobodyToFind",
    "nobodyToFool",
  ]);
  expect(oddities({ count: 1, mason: 2, sorceress: 1, seer: 1 })).toEqual([]);
});
