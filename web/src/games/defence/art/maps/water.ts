import { type Drawing, line, wash } from "../../../../platform/art/paper";
import { type Field, Relief } from "./contour";
import { strewn } from "./ground";
import { centre } from "./layout";
import type { Light } from "./props/prop";
import type { Site } from "./Site";
import { darker, lighter } from "./shapes";

/** Ponds, rivers, sea or lava, sunk below a bank that shows on the far side. */
export function water(site: Site): Drawing {
  const { shore, shallow, deep, bank, floats, glow } = site.theme.water;
  const wet = site.mass((x, y) => site.kind(x, y) === "~");
  const [across, down] = [site.noise("bays", 40), site.noise("capes", 40)];
  const meander = site.noise("meander", 70);
  // No cell has to be kept to in the margin, so there the water wanders.
  const wander = (place: number, size: number, other: number) =>
    Math.min(70, Math.max(0, 20 - place, place + 20 - size)) * meander(place, other * 0.4) * 0.8;
  const depth: Field = (x, y) =>
    wet(x + across(x, y) * 18 + wander(y, site.height, x), y + down(x, y) * 18 + wander(x, site.width, y));
  const basin = new Relief(site, depth);
  const surface = new Relief(site, (x, y) =>
    basin.at(x, y) > 0 ? Math.min(basin.at(x, y), depth(x - bank / 3, y - bank)) : 0,
  );
  const swell = site.noise("swell", 60);
  const deeps = new Relief(site, (x, y) => Math.min(surface.at(x, y) - 0.93, swell(x * 0.8, y * 1.8) * 0.2));
  const edge = surface.above(0.48);
  return {
    ...(glow && { glow: wash(glow, basin.above(0.03), 0.2) }),
    shore: wash(shore, basin.above(0.22)),
    bank: wash(darker(site.theme.stone, 0.42), basin.above(0.4, "jagged")),
    shallows: wash(shallow, edge),
    foam: { ...line(lighter(shallow, 0.6), edge, 1.4), "stroke-dasharray": "26 7 9 12", opacity: 0.8 },
    water: wash(deep, surface.above(glow ? 0.75 : 0.86)),
    deeps: wash(darker(deep, 0.09), deeps.above(0)),
    ...strewn(site, "~", floats, 8),
  };
}

export function waterLights(site: Site): Light[] {
  const colour = site.theme.water.glow;
  if (!colour) return [];
  return site.cells
    .filter(([x, y]) => site.kind(x, y) === "~" && !site.outside(x, y) && (x + y) % 2 === 0)
    .map(centre)
    .map(([x, y]) => ({ x, y, radius: 64, colour }));
}
