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
  return site.kind(x, y - 1) === "." ? 0.98 : 1.25;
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

/** Trees, rocks, and what stands on the cliffs and in the margin. */
function wilderness(site: Site): Placement[] {
  const { theme } = site;
  const random = site.random("wilderness");
  const home = site.ends.find((end) => end.kind === "exit")?.cell ?? [0, 0];
  return site.cells.flatMap(([x, y]): Placement[] => {
    const kind = site.kind(x, y);
    const outside = site.outside(x, y);
    const stand = (props: Prop[], size: number, stray: number, lift = 0, aside = 0): Placement[] => {
      const prop = pick(random, props);
      const at: Point = [(x + 0.5) * CELL + aside + random(-stray, stray), y * CELL + FOOT - lift];
      return prop ? [{ prop, at, size: Math.min(size, headroom(site, x, y) - lift / PROP_HEIGHT) }] : [];
    };
    if (outside > 2 || site.isRoad(x, y)) return [];
    if (kind === "T" && !outside) return stand(theme.trees, random(1, 1.2), 2);
    if (site.isLone(x, y)) return stand(theme.rocks, 1, 0);
    if (kind === "T") {
      if (Math.hypot(x - home[0], y - home[1]) < 3.3 && random() < 0.7)
        return stand(theme.buildings, 1.05, 3);
      const behind =
        site.kind(x, y - 1) === "T" && site.kind(x + 1, y) === "T" && site.kind(x + 1, y - 1) === "T";
      return [
        ...(behind
          ? stand(theme.skyline, random(0.9, 1.2), 5, 0, 24).map((one) => ({
              ...one,
              at: step(one.at, [0, -24]),
            }))
          : []),
        ...stand(theme.skyline, random(0.95, 1.25), 6, random(0, 6)),
      ];
    }
    if (kind === "#" && theme.battlements === undefined && random() < 0.55)
      return stand(theme.skyline, random(0.65, 1.1), 8, site.kind(x, y + 1) === "#" ? random(0, 12) : 20);
    if (kind === "~" && outside && theme.beyond === "~" && (x + y) % 2 === 0)
      return stand(theme.skyline, 1.1, 0);
    return [];
  });
}

/** A lantern in the room that a bend leaves at its outer corner, where that is behind the road. */
function lanterns(site: Site): Placement[] {
  const corners = new Map<string, Point>();
  for (const road of site.roads)
    road.forEach((corner, i) => {
      const [x, y] = step(heading(road[i - 1] ?? corner, corner), heading(road[i + 1] ?? corner, corner));
      const isFree = !site.isRoad(corner[0] + x, corner[1]) && !site.isRoad(corner[0], corner[1] + y);
      if (x && y < 0 && isFree) corners.set(`${corner}`, step(centre(corner), [x * 21, -17]));
    });
  return [...corners.values()].map((at) => ({ prop: lantern, at, size: 1 }));
}

/** A gate on an edge stands as far out as it can while its doorway stays on the map. */
function gates(site: Site): Placement[] {
  const entrance = lair(site.theme.stone);
  return site.ends
    .filter((end) => end.kind !== "teleporter")
    .map(({ kind, cell, outward, onEdge }) => {
      const [x, y] = step(centre(cell), [outward[0] * 10, outward[1] * 6], +onEdge);
      return { prop: kind === "exit" ? homeGate : entrance, at: [x, y + 21], size: 1 };
    });
}

export const upright = (site: Site) => [
  ...wilderness(site),
  ...buildings(site),
  ...lanterns(site),
  ...gates(site),
];

export const teleporters = (site: Site): Placement[] =>
  site.ends
    .filter((end) => end.kind === "teleporter")
    .map(({ cell }) => ({ prop: teleporter, at: centre(cell), size: 1 }));

export const seals = (site: Site): Placement[] =>
  site.ends
    .filter((end) => end.kind === "exit" && !end.onEdge)
    .map(({ cell }) => ({ prop: seal, at: centre(cell), size: 1 }));
