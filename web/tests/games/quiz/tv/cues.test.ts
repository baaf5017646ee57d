import { expect, test } from "vitest";
import { quizCues } from "../../../../src/games/quiz/tv/cues";
import type { Cue } from "../../../../src/platform/sound/effects";
import type { Solution } from "../../../../src/protocol";

function sounded(ranks: number[]) {
  const podium = ranks.map((rank) => ({
    id: "",
    name: "",
    rank,
    points: 0,
    gained: 0,
    was: rank,
    out: false,
  }));
  const cues = quizCues({ phase: { id: 1, name: "final", round: 1 }, podium }, false);
  return cues.sort(([one], [other]) => one - other).map(([, effect]) => effect);
}

test("the podium is sounded from its last place", () => {
  expect(sounded([1, 2, 3])).toEqual(["honour", "honour", "drumroll", "crowning"]);
});

test("a shared first place is crowned once", () => {
  expect(sounded([1, 1, 1])).toEqual(["drumroll", "crowning"]);
});

test("an empty podium only calls time", () => {
  expect(sounded([])).toEqual(["time"]);
});

test("the bell for those who are out waits for the reveal, which a still screen has at once", () => {
  const view = { phase: { id: 1, name: "answer", round: 1 }, solution: { out: 2 } as Solution } as const;
  const reveal: Cue[] = [
    [0, "tally"],
    [1500, "reveal"],
  ];
  expect(quizCues(view, false, reveal)).toEqual([...reveal, [2500, "toll"]]);
  expect(quizCues(view, true, reveal)).toEqual([
    [0, "reveal"],
    [1000, "toll"],
  ]);
});
