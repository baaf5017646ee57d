import { expect, test } from "vitest";
import { centre, type Point } from "../../../../src/games/defence/art/maps/layout";
import { apart, cellOf, Floor } from "../../../../src/games/defence/field/model/Floor";
import { Prediction } from "../../../../src/games/defence/field/model/Prediction";

const ROWS = ["..#..#.", "..#..#.", ".....#."];
const OPEN = ROWS.flatMap((row, y) => [...row].flatMap((mark, x): Point[] => (mark === "." ? [[x, y]] : [])));
const STILL: Point = [0, 0];

/** A hero whose server, if it `follows`, tells back each place 300 ms later. */
function scene(follows = true) {
  const sent: { ms: number; to: Point }[] = [];
  let [ms, told] = [0, 0];
  const hero = new Prediction((to) => sent.push({ ms, to }));
  hero.refloor(new Floor(OPEN, []));
  hero.reset(centre([0, 0]));
  function play(span: number, heading = STILL, speed = 100): Point[] {
    return Array.from({ length: span / 20 }, () => {
      ms += 20;
      const due = sent[told];
      if (follows && due && due.ms + 300 <= ms) hero.heard(sent[told++]?.to ?? due.to);
      hero.advance(20, speed, heading);
      return hero.at;
    });
  }
  return { hero, sent, play };
}

test("it answers at once, sends ten places a second and the last, and is not pulled back by a slow server", () => {
  const { hero, sent, play } = scene();
  expect(play(20, [0, 1])).toEqual([[24, 26]]);
  play(920, [0, 1]);
  play(3000);
  expect(hero.at).toEqual([24, 118]);
  expect(sent.map(({ to }) => to[1])).toEqual([26, 36, 46, 56, 66, 76, 86, 96, 106, 116, 118]);
});

test("held against a wall it slides along it, and stands still in a pause", () => {
  const { hero, play } = scene();
  expect(play(100, [1, 0], 0).pop()).toEqual([24, 24]);
  play(2000, [1, -1]);
  expect(cellOf(hero.at)).toEqual([1, 0]);
  expect(apart(hero.at, [87, 9])).toBeLessThan(3);
});

test("it walks round what is closed, and as near as it can to what it cannot reach", () => {
  const { hero, play } = scene();
  hero.walkTo([170, 20]);
  expect(play(4000).every((point) => hero.floor.holds(point))).toBe(true);
  expect(hero.at).toEqual([170, 20]);
  hero.walkTo(centre([6, 0]));
  expect(cellOf(play(2000).pop() as Point)).toEqual([4, 0]);
});

test("a new tower closes its way", () => {
  const { hero, play } = scene();
  hero.walkTo(centre([3, 0]));
  hero.refloor(new Floor(OPEN, [[2, 2]]));
  expect(cellOf(play(4000).pop() as Point)).toEqual([1, 0]);
});

test("it eases back to a server that has not followed", () => {
  const { hero, play } = scene(false);
  play(600, [0, 1]);
  const way = play(3000);
  expect(hero.at).toEqual([24, 24]);
  expect(Math.max(...way.map((point, index) => apart(point, way[index - 1] ?? point)))).toBeLessThan(15);
});

test("it walks on while the server's hero lags by another way, and follows one that is moved from elsewhere", () => {
  const { hero, play } = scene(false);
  hero.walkTo([170, 20]);
  for (let step = 0; step < 40; step++) {
    hero.heard([24, 25 + step]);
    play(100);
  }
  expect(hero.at).toEqual([170, 20]);
  hero.heard([170, 20]);
  hero.heard([170, 60]);
  expect(play(500).pop()).toEqual([170, 60]);
});
