import { box, type Drawing, line, wash } from "../../../../platform/art/paper";
import { shifted } from "./ground";
import { cellsBetween, centre, type Point, pairs } from "./layout";
import type { Site } from "./Site";
import { darker, lighter, mix, shadow } from "./shapes";

const WOOD = "#e2b87c";
/** From the middle of the last wet cell to the bridge's foot on the bank. */
const REACH = 32;

/** Each unbroken run of road over water, from its upper left. */
function spans(site: Site): Point[][] {
  return site.roads.flatMap(pairs).flatMap((stretch) => {
    const runs: Point[][] = [[]];
    for (const cell of cellsBetween(...stretch).sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
      if (site.kind(...cell) === "~") runs[runs.length - 1]?.push(cell);
      else runs.push([]);
    }
    const level = stretch[0][1] === stretch[1][1];
    return runs.flatMap((run) => (run[0] ? [[centre(run[0]), [run.length, +level] as Point]] : []));
  });
}

/** Stone and planks by turns. */
export function bridges(site: Site): Drawing {
  const { stone, road } = site.theme;
  const random = site.random("planks");
  const d = {
    whole: "",
    piers: "",
    arches: "",
    deck: "",
    joints: "",
    parapets: "",
    beams: "",
    planks: "",
    ropes: "",
    posts: "",
  };
  spans(site).forEach(([[x, y] = [0, 0], [cells, level] = [0, 0]], i) => {
    const length = (cells - 1) * 48 + 2 * REACH;
    const strip = (along: number, across: number, long: number, wide: number) =>
      level ? box(x - REACH + along, y + across, long, wide) : box(x + across, y - REACH + along, wide, long);
    d.whole += strip(6, -22, length - 12, level ? 50 : 46);
    if (i % 2 === 0 || site.theme.paved) {
      d.deck += strip(0, -20, length, 40);
      d.parapets += strip(0, -25, length, 6) + strip(0, 18, length, 6);
      for (let along = 6; along < length - 8; along += 12)
        for (let across = -15 + ((along / 6) % 4); across < 10; across += 11)
          d.joints += strip(along, across, 9, 8);
      for (const along of [-2, length - 7]) d.posts += strip(along, -27, 9, 9) + strip(along, 17, 9, 9);
      if (level) d.piers += strip(4, 22, length - 8, 15);
      for (let cell = 0; level && cell < cells; cell++)
        d.arches += `M${x + cell * 48 - 16} ${y + 37}q16-20 32 0z`;
    } else {
      d.beams += strip(0, -17, length, 34);
      for (let along = 0; along < length - 4; along += 8)
        d.planks += strip(along, Math.round(random(-23, -19)), 6.6, random() < 0.15 ? 32 : 42);
      d.ropes += strip(0, -22, length, 0) + strip(0, 21, length, 0);
      for (const along of [-2, length / 2 - 2, length - 3])
        d.ropes += strip(along, -24, 4, 4) + strip(along, 19, 4, 4);
    }
  });
  return {
    bridgeShadow: { ...shadow(d.whole, 0.3), ...shifted(6, 9) },
    piers: wash(darker(stone, 0.2), d.piers),
    arches: wash(darker(site.theme.water.deep, 0.5), d.arches),
    deck: wash(road, d.deck),
    setts: wash(mix(road, stone, 0.25), d.joints),
    parapetFaces: { ...wash(darker(stone, 0.35), d.parapets + d.posts), ...shifted(1, 2.5) },
    parapets: wash(lighter(stone, 0.15), d.parapets),
    posts: wash(lighter(stone, 0.45), d.posts),
    beams: wash(darker(WOOD, 0.62), d.beams),
    planks: wash(WOOD, d.planks),
    ropes: line("#6a4228", d.ropes, 2.4),
  };
}
