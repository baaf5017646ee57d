import { expect, test } from "vitest";
import { type Layout, lights, mapDrawing, transposed } from "../../../../src/games/defence/art/maps";
import { DANGER } from "../../../../src/games/defence/art/maps/props/gates";
import { placed } from "../../../../src/games/defence/art/maps/shapes";
import { THEMES } from "../../../../src/games/defence/art/maps/themes";

/** Every kind of cell, a bridge, a teleporter and an exit inside the map. */
const small = (id: string): Layout => ({
  id,
  rows: ["##~.T.HH", "..~...HH", "#.~.@...", "T.~....."],
  // biome-ignore format: a leg a line
  routes: [[
    [[0, 1], [3, 1]],
    [[4, 3], [6, 3]],
  ]],
});

test.each(Object.keys(THEMES))("%s paints a layout of another size, the same every time", (id) => {
  const drawing = mapDrawing(transposed(small(id)));
  expect(JSON.stringify(drawing)).not.toMatch(/NaN|undefined|Infinity/);
  expect(drawing).toHaveProperty("deck");
  expect(mapDrawing(transposed(small(id)))).toEqual(drawing);
});

test("the entrance and both ends of a teleporter are lit where a portrait screen shows them", () => {
  const lit = lights(transposed(small("old_dungeon")));
  const cells = lit.map(({ x, y }) => `${Math.floor(x / 48)},${Math.floor(y / 48)}`);
  expect(cells[lit.findIndex(({ colour }) => colour === DANGER)]).toBe("1,0");
  expect(cells).toEqual(expect.arrayContaining(["1,3", "3,4"]));
});

test("placing a path moves its places, scales its lengths and keeps an arc's flags", () => {
  expect(placed("M1-2h.5V3A1 1 0 1 0 2 2z", 10, 20, 2)).toBe("M 12 16h 1V 26A 2 2 0 1 0 14 24z");
});
