import "../../../page";
import { expect, test } from "vitest";
import { commandFor, isNightOfPairs } from "../../../../src/games/werewolf/player/night/taps";
import type { Task, View } from "../../../../src/protocol";

function asked(task: Partial<Task>, seats = ["me", "ali", "can", "ece"]): View {
  const village = seats.map((seat) => [seat, seat]);
  return {
    me: { seat: { id: "me" } },
    village,
    task: { kind: "night", roll: "living", barred: ["me"], ...task },
  } as View;
}

test.each([
  [[], "ali", null],
  [["ali"], "can", "ali"],
  [["ali", "can"], "ece", "can"],
  [["ali", "can"], "can", "ali"],
  [["ali", "me", "dead"], "can", "ali"],
  [["ali"], "me", null],
  [["ali", "pass"], "can", null],
  [["ali"], "pass", null],
])("after %j, a Detective's tap on %s is paired with %s", (earlier, target, second) => {
  expect(commandFor(asked({ pair: true }), target, earlier)).toEqual({ type: "pick", target, second });
});

test("whoever names one seat sends only the last", () => {
  expect(commandFor(asked({}), "can", ["ali"])).toEqual({ type: "pick", target: "can", second: null });
});

test("a Witch's own name is her cure, while she has it", () => {
  expect(commandFor(asked({ options: ["cure"], spent: true }), "me", []).target).toBe("cure");
  expect(commandFor(asked({}), "me", []).target).toBe("me");
});

test("with too few seats for a pair, a tap names a suspect", () => {
  expect(commandFor(asked({ pair: true }, ["me", "ali"]), "ali", []).type).toBe("name_suspect");
});

test("a Cupid makes only the first night one of pairs, and a Detective every night", () => {
  const nights = (role: string) => [1, 2].map((round) => isNightOfPairs({ deck: { [role]: 1 } }, round));
  expect(["cupid", "detective", "seer"].map(nights)).toEqual([
    [true, false],
    [true, true],
    [false, false],
  ]);
});
