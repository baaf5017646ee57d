import { type Drawing, line, wash } from "../../../../platform/art/paper";
import { Relief } from "./contour";
import { shifted } from "./ground";
import { CELL, centre, heading, type Point, pairs, step } from "./layout";
import { DANGER } from "./props/gates";
import { merged, type Placement } from "./props/prop";
import type { Site } from "./Site";
import { mix, oval, shadow } from "./shapes";

const HALF_WIDTH = 20;
const BEND = 13;

/** The middle of a road in pixels, with its corners cut. */
const middleOf = (corners: Point[]): Point[] =>
  corners.flatMap((corner, i) =>
    [corners[i - 1], corners[i + 1]].map((other = corner) =>
      step(centre(corner), heading(corner, other), BEND),
    ),
  );

function distanceTo(stretches: (readonly [Point, Point])[], x: number, y: number): number {
  let least = 1600;
  for (const stretch of stretches) {
    const from = stretch[0];
    const dx = stretch[1][0] - from[0];
    const dy = stretch[1][1] - from[1];
    const px = x - from[0];
    const py = y - from[1];
    const share = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy || 1)));
    const offX = px - share * dx;
    const offY = py - share * dy;
    least = Math.min(least, offX * offX + offY * offY);
  }
  return Math.sqrt(least);
}

/** Two crimson arrowheads on the road before each entrance. */
const arrows = (site: Site) =>
  site.ends
    .filter((end) => end.kind === "entrance")
    .flatMap(({ cell, outward }) =>
      [-32, -44].map((far) => {
        const tail = step(centre(cell), outward, far);
        const side: Point = [outward[1], outward[0]];
        return `M${step(tail, side, 8)}L${step(tail, outward, -7)} ${step(tail, side, -8)}`;
      }),
    )
    .join("");

export function road(site: Site): Drawing {
  const { road: colour, paved, ground } = site.theme;
  const stretches = site.roads.map(middleOf).flatMap(pairs);
  const waver = site.noise("verge", 24);
  const bed = new Relief(site, (x, y) => waver(x, y) * 6.5 - distanceTo(stretches, x, y));
  const random = site.random("cobbles");
  const stones = ["", ""];
  const verge: Placement[] = [];
  for (let y = -84; y < site.height + 84; y += 12)
    for (let x = -84; x < site.width + 84; x += 12) {
      const isDry = site.kind(Math.floor(x / CELL), Math.floor(y / CELL)) === ".";
      if (Math.abs(bed.at(x, y) + 23) < 3 && isDry && random() < 0.16)
        verge.push({ prop: site.theme.verge, at: [x, y + 2], size: random(0.7, 1.1) });
      if (bed.at(x, y) < -14 || random() > (paved ? 0.5 : 0.16)) continue;
      const [left, top, wide] = [x + random(-2, 2), y + random(-2, 2), random(2, 4)].map(Math.round) as [
        number,
        number,
        number,
      ];
      stones[+(random() < 0.35)] += paved
        ? `M${left - 4} ${top - 3}h${wide + 3}q2 0 2 3t-2 3h${-wide - 3}q-2 0-2-3t2-3z`
        : oval(left, top, wide, wide / 2);
    }
  const surface = bed.above(-HALF_WIDTH);
  const worn = mix(colour, ground[0], 0.42);
  return {
    verge: shadow(bed.above(-HALF_WIDTH - 4), 0.13),
    roadEdge: { ...wash(mix(worn, "#40202a", 0.35), surface), ...shifted(0.8, 2.5) },
    road: wash(mix(colour, ground[0], 0.14), surface),
    track: wash(colour, bed.above(-HALF_WIDTH + 6)),
    darkStones: wash(worn, stones[0] ?? "", 0.4),
    paleStones: wash("#ffffff", stones[1] ?? "", 0.3),
    ...merged("verge", verge, "flat"),
    arrows: line(DANGER, arrows(site), 3.5),
  };
}
