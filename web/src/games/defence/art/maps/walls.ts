import { box, type Drawing, disc, line, wash } from "../../../../platform/art/paper";
import { shifted } from "./ground";
import { CELL } from "./layout";
import type { Site } from "./Site";
import { arch, darker, lighter, shadow } from "./shapes";

const FACE = 24;

/** Masonry that runs on from cell to cell, and behind the buildings set into it. */
export function walls(site: Site, battlements: number): Drawing {
  const { stone, cover } = site.theme;
  const random = site.random("walls");
  const whole = (low: number, high: number) => Math.round(random(low, high));
  const isWall = (x: number, y: number) => site.kind(x, y) === "#" && !site.isLone(x, y);
  const joins = (x: number, y: number) => isWall(x, y) || site.kind(x, y) === "H";
  const d = { body: "", top: "", joints: "", slabs: "", niches: "", merlons: "", ivy: "", leaves: "" };
  const merlon = (x: number, y: number) => {
    if (random() < battlements) d.merlons += box(x, y, 8, 6);
  };
  for (const [column, row] of site.cells.filter((cell) => isWall(...cell))) {
    const [west, east] = [joins(column - 1, row), joins(column + 1, row)];
    const [north, south] = [joins(column, row - 1), isWall(column, row + 1)];
    const left = column * CELL + (west ? -4 : 4);
    const right = (column + 1) * CELL + (east ? 4 : -4);
    const back = row * CELL + (north ? -6 : 2);
    const foot = (row + 1) * CELL - (south ? 0 : 3);
    const brink = south ? foot : foot - FACE;
    d.body += box(left, back, right - left, foot - back);
    d.top += box(left, back, right - left, brink - back);
    for (let y = back + 5; y < brink - 6; y += 9)
      d.slabs += box(whole(left + 3, right - 17), y, whole(8, 14), 5);
    for (let x = column * CELL + 4; x < right - 8; x += 16) {
      if (!north) merlon(x, back - 5);
      if (!south) merlon(x, brink - 8);
    }
    for (let y = row * CELL + 8; y < brink - 12; y += 16) {
      if (!west) merlon(left, y);
      if (!east) merlon(right - 8, y);
    }
    if (!south) {
      for (let y = brink; y < foot; y += 8) {
        d.joints += `M${left + 1} ${y}H${right - 1}`;
        for (let x = left + whole(4, 12); x < right - 3; x += whole(11, 17)) d.joints += `M${x} ${y}v7`;
      }
      if (battlements === 0 || random() < 0.5) d.niches += arch((column + 0.5) * CELL, foot, 8, 19);
    }
    if (random() < 0.55) {
      const [x, y] = [whole(left + 10, right - 10), brink - whole(0, 6)];
      for (let i = 0; i < 7; i++) {
        const [leafX, leafY] = [x + whole(i - 9, 9 - i), y + i * 3 - 4];
        d.ivy += disc(leafX, leafY, 6 - i / 2);
        d.leaves += disc(leafX - 1, leafY - 2, 2);
      }
    }
  }
  return {
    wallShadow: { ...shadow(d.body, 0.3), ...shifted(5, 5) },
    wallEdge: line(darker(stone, 0.5), d.body, 2.4),
    wallFace: wash(darker(stone, 0.26), d.body),
    joints: line(darker(stone, 0.42), d.joints, 0.9),
    niches: wash(darker(stone, 0.66), d.niches),
    wallTop: wash(stone, d.top),
    wallSlabs: wash(darker(stone, 0.1), d.slabs),
    merlonFaces: { ...wash(darker(stone, 0.3), d.merlons), ...shifted(0, 4) },
    merlons: wash(lighter(stone, 0.35), d.merlons),
    ivy: wash(darker(cover, 0.15), d.ivy),
    ivyLeaves: wash(lighter(cover, 0.15), d.leaves),
  };
}
