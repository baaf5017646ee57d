import { expect, test } from "vitest";
import { asOneVillage } from "../../../../src/games/werewolf/villages/oneVillage";
import { plotsFor, WIDTH } from "../../../../src/games/werewolf/villages/parts/plots";
import { hallCues } from "../../../../src/games/werewolf/villages/tv/hallCues";
import { terracesOf } from "../../../../src/games/werewolf/villages/tv/terraces";
import { leadingSide, oddsOf } from "../../../../src/games/werewolf/villages/view";
import type { HallPhaseView, VillageRow, VillagesView } from "../../../../src/protocol";

const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);

function hall(id: number, name: HallPhaseView["name"], ...villages: Partial<VillageRow>[]): VillagesView {
  const usual = { name: "", seats: 8, living: 8, vampires: 2, caught: 0, phase: name };
  const rows = villages.map((row, number) => [number, { ...usual, id: String(number), number, ...row }]);
  return { phase: { id, name, round: 1 }, villages: Object.fromEntries(rows) };
}

const heard = (before: VillagesView, after: VillagesView) =>
  hallCues(before, after).map(([, effect]) => effect);

test("every house has a plot of its own within the picture", () => {
  for (const abreast of [3, 4, 5, 6, 8]) {
    for (const houses of upTo(40)) {
      const plots = plotsFor(houses, abreast);
      expect(new Set(plots.map(({ x, y }) => `${x} ${y}`)).size).toBe(houses);
      expect(Math.max(...plots.map(({ x, size }) => Math.abs(x) + 48 * size))).toBeLessThan(WIDTH / 2);
    }
  }
});

test("up to forty villages stand in order, on at most five terraces of at most eight", () => {
  for (const count of upTo(40)) {
    const terraces = terracesOf(upTo(count));
    expect(terraces.flat()).toEqual(upTo(count));
    expect(terraces.length).toBeLessThanOrEqual(5);
    expect(terraces[0]?.length).toBeLessThanOrEqual(8);
  }
});

test("the odds count each guest's bet on each village", () => {
  expect(oddsOf({ ali: { a: "village", b: "vampires" }, can: { a: "village" } })).toEqual({
    a: { village: 2, vampires: 0 },
    b: { village: 0, vampires: 1 },
  });
});

test("no side leads the valley while two are level", () => {
  const level = [{ winner: "village" }, { winner: "vampires" }, { winner: null }, {}] as const;
  expect(leadingSide([...level])).toBeUndefined();
  expect(leadingSide([...level, { winner: "vampires" }])).toBe("vampires");
});

test("a morning tolls once, however many villages mourn", () => {
  const night = hall(1, "night", {}, {});
  expect(heard(night, hall(2, "morning", {}, {}))).toEqual(["birds"]);
  expect(heard(night, hall(2, "morning", { living: 7 }, { living: 6 }))).toEqual(["claw", "toll"]);
});

test("a village's ending is heard when it comes, and not again", () => {
  const ended = hall(2, "night", { winner: "vampires" }, {});
  expect(heard(hall(1, "verdict", {}, {}), ended)).toEqual(["requiem"]);
  expect(heard(ended, hall(3, "morning", { winner: "vampires" }, {}))).toEqual(["birds"]);
});

test("a village that waits shows no trial", () => {
  const accused = { id: "ali", name: "Ali" };
  const seen = (name: "vote" | "waiting") =>
    asOneVillage({ village_phase: { id: 3, name, round: 1, accused } });
  expect([seen("vote").phase?.accused, seen("waiting").phase?.accused]).toEqual([accused, undefined]);
});
