import { CELL, centre, heading, type Point, step } from "./layout";
import { lantern } from "./props/buildings";
import { homeGate, lair, seal, teleporter } from "./props/gates";
import { type Placement, PROP_HEIGHT, type Prop } from "./props/prop";
import { pick } from "./random";
import type { Site } from "./Site";

/** How far below its cell's top a prop stands. */
const FOOT = 43;

/** The tallest that a prop may be without hiding road, or much of the open ground, in the cell above. */
function headroom(site: Site, x: number, y: number): number {
  if (site.isRoad(x, y - 1)) return (FOOT + 3) / PROP_HEIGHT;
  if (site.outside(x, y) && !site.outside(x, y - 1) && site.kind(x, y - 1) !== "T") return 0.9;
  return ".~".includes(site.kind(x, y - 1)) ? 0.98 : 1.3;
}

/** Four building cells in a square hold one large building. */
function buildings(site: Site): Placement[] {
  const random = site.random("buildings");
  const free = new Set(site.cells.filter((cell) => site.kind(...cell) === "H").map(String));
  return site.cells.flatMap(([x, y]): Placement[] => {
    const prop = free.has(`${x},${y}`) && pick(random, site.theme.buildings);
    if (!prop) return [];
    const square = [`${x},${y}`, `${x + 1},${y}`, `${x},${y + 1}`, `${x + 1},${y + 1}`];
    if (!square.every((cell) => free.has(cell)))
      return [{ prop, at: [(x + 0.5) * CELL, y * CELL + FOOT], size: Math.min(1.08, headroom(site, x, y)) }];
    for (const cell of square) free.delete(cell);
    return [{ prop, at: [(x + 1) * CELL, (y + 1) * CELL + FOOT - 3], size: 1.62 }];
  });
}

/** Trees, rocks, reeds, and what stands on cliffs, on walls and in the margin. */
function wilderness(site: Site): Placement[] {
  const { theme } = site;
  const random = site.random("wilderness");
  const home = site.ends.find((end) => end.kind === "exit")?.cell ?? [0, 0];
  return site.cells.flatMap(([x, y]): Placement[] => {
    const outside = site.outside(x, y);
    const is = (kind: string, dx = 0, dy = 0) => site.kind(x + dx, y + dy) === kind;
    const stand = (
      props: Prop[] | undefined,
      size: number,
      aside = 0,
      lift = 0,
      room = headroom(site, x, y),
    ) => {
      const prop = pick(random, props);
      const at: Point = [(x + 0.5) * CELL + aside, y * CELL + FOOT - lift];
      return prop ? [{ prop, at, size: Math.min(size, room - lift / PROP_HEIGHT) }] : [];
    };
    if (outside > 2 || site.isRoad(x, y)) return [];
    if (site.isLone(x, y)) return stand(theme.rocks, 1);
    if (is("T") && !outside) return stand(theme.trees, random(0.95, 1.3), random(-4, 4), random(-3, 5));
    if (is("T")) {
      const isVillage = Math.hypot(x - home[0], y - home[1]) < 3.3 && (x + y) % 2 === 0;
      if (isVillage) return stand(theme.buildings, 1.05, random(-4, 4));
      const isDeep = is("T", 0, -1) && is("T", 1, 0) && is("T", 1, -1);
      return [
        ...(isDeep ? stand(theme.skyline, random(0.9, 1.2), random(19, 29), 24, 2) : []),
        ...stand(theme.skyline, random(0.95, 1.25), random(-6, 6), random(0, 4)),
      ];
    }
    if (is("#") && theme.turret)
      return is("#", -1, 0) || is("#", 0, -1) ? [] : stand([theme.turret], 1.25, 0, -3);
    if (is("#") && theme.battlements === undefined && random() < 0.55)
      return stand(theme.skyline, random(0.7, 1.3), random(-8, 8), is("#", 0, 1) ? random(0, 12) : 20);
    if (!is("~")) return [];
    if (outside && theme.beyond === "~" && (x + y) % 2 === 0) return stand(theme.skyline, 1.1);
    const shore = +is(".", 1, 0) - +is(".", -1, 0);
    const isShallow = (shore || is(".", 0, 1)) && random() < 0.5;
    return isShallow ? stand(theme.shallows, random(0.7, 1), shore * 7, random(7, 14)) : [];
  });
}

/** A lantern in the room that a bend leaves at its outer corner, where that is behind the road. */
function lanterns(site: Site): Placement[] {
  const corners = new Map<string, Point>();
  for (const road of site.roads)
    road.forEach((corner, i) => {
      const [x, y] = step(heading(road[i - 1] ?? corner, corner), heading(road[i + 1] ?? corner, corner));
      const isFree = !site.isRoad(corner[0] + x, corner[1]) && !site.isRoad(corner[0], corner[1] + y);
      const isDry = site.kind(corner[0] + x, corner[1] + y) !== "~";
      if (x && y < 0 && isFree && isDry) corners.set(`${corner}`, step(centre(corner), [x * 20, -16]));
    });
  return [...corners.values()].map((at) => ({ prop: lantern, at, size: 1 }));
}

/** A gate on an edge stands as far out as it can while its doorway stays on the map. */
export function gates(site: Site): Placement[] {
  const entrance = lair(site.theme.stone);
  return site.ends
    .filter((end) => end.kind !== "teleporter")
    .map(({ kind, cell, outward, onEdge }) => {
      const [x, y] = step(centre(cell), [outward[0] * 10, outward[1] * 6], +onEdge);
      return { prop: kind === "exit" ? homeGate : entrance, at: [x, y + 21], size: 1 };
    });
}

export const upright = (site: Site) => [...wilderness(site), ...buildings(site), ...lanterns(site)];

export const teleporters = (site: Site): Placement[] =>
  site.ends
    .filter((end) => end.kind === "teleporter")
    .map(({ cell }) => ({ prop: teleporter, at: centre(cell), size: 1 }));

export const seals = (site: Site): Placement[] =>
  site.ends
    .filter((end) => end.kind === "exit" && !end.onEdge)
    .map(({ cell }) => ({ prop: seal, at: centre(cell), size: 1 }));
