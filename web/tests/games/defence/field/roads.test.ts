import { expect, test } from "vitest";
import { Enemy } from "../../../../src/games/defence/field/model/bodies";
import { newSpot, Road } from "../../../../src/games/defence/field/model/Road";
import type { EnemyKind } from "../../../../src/games/defence/protocol";

const road = new Road({
  flying: false,
  segments: [
    [0, 24, 100, 24, 100],
    [100, 24, 100, 74, 50],
    [300, 200, 200, 200, 100],
  ],
});

test("a place is found by what is left, round corners and through a teleporter", () => {
  expect(road.locate(250, newSpot())).toMatchObject({ x: 0, y: 24, dx: 1, leg: 0 });
  expect(road.locate(101, newSpot())).toMatchObject({ x: 100, y: 73, dy: 1, leg: 0 });
  expect(road.locate(99, newSpot())).toMatchObject({ x: 299, y: 200, dx: -1, leg: 1 });
  expect(road.locate(99, newSpot(), true)).toMatchObject({ x: 200, y: 299, dy: -1 });
});

test("an enemy marches by itself, and a push slides it back instead of making it jump", () => {
  const enemy = new Enemy(1, { id: "orc", rank: "normal" } as EnemyKind, road, 10, false);
  enemy.march(250, 500, 0);
  enemy.advance(10, 1, false);
  expect(enemy.left).toBe(200);
  enemy.march(235, 0, 9);
  enemy.advance(10, 1, false);
  expect(enemy.left).toBe(200);
  enemy.advance(20, 0, false);
  expect(enemy.left).toBe(235);
});
