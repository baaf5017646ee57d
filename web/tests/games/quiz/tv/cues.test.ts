import { expect, test } from "vitest";
import { quizCues } from "../../../../src/games/quiz/tv/cues";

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
