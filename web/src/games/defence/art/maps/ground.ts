import { box, type Drawing, wash } from "../../../../platform/art/paper";
import { Relief } from "./contour";
import { centre, MARGIN, step } from "./layout";
import { merged, type Placement, type Prop } from "./props/prop";
import { pick } from "./random";
import type { Site } from "./Site";
import { darker, shadow } from "./shapes";

export const shifted = (x: number, y: number) => ({ transform: `translate(${x} ${y})` });

export const sheet = ({ width, height }: Site, margin: number) =>
  box(-margin, -margin, width + 2 * margin, height + 2 * margin);

/** Flat things, strewn over the cells of one kind. */
export function strewn(site: Site, kind: string, props: Prop[], spread: number): Drawing {
  const random = site.random(kind);
  const placements = site.cells.flatMap((cell): Placement[] => {
    const prop = pick(random, props);
    if (!prop || site.kind(...cell) !== kind || site.isRoad(...cell) || site.outside(...cell) > 2) return [];
    const at = step(centre(cell), [random(-1, 1), random(-1, 1)], spread);
    return random() < 0.85 ? [{ prop, at, size: random(0.75, 1.15) }] : [];
  });
  return merged(`strewn on ${kind}`, placements, "flat");
}

/** Three sheets of nearly one colour, darker where things stand close. */
export function ground(site: Site): Drawing {
  const [low, middle, high] = site.theme.ground;
  const [broad, fine] = [site.noise("hills", 150), site.noise("hummocks", 44)];
  const hills = new Relief(site, (x, y) => broad(x, y) + fine(x, y) * 0.3);
  const blocked = site.mass((x, y) => "#TH".includes(site.kind(x, y)));
  const thicket = new Relief(site, (x, y) => blocked(x, y) + fine(y, x) * 0.35);
  const [slopes, tops] = [hills.above(-0.13), hills.above(0.14)];
  return {
    low: wash(low, sheet(site, MARGIN)),
    slopeShadow: { ...shadow(slopes, 0.07), ...shifted(1, 2) },
    slopes: wash(middle, slopes),
    topShadow: { ...shadow(tops, 0.07), ...shifted(1, 2) },
    tops: wash(high, tops),
    ...strewn(site, ".", site.theme.flecks, 15),
    thicket: wash(darker(low, 0.3), thicket.above(0.45), 0.55),
  };
}
