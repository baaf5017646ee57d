import { type Drawing, disc, wash } from "../../../../platform/art/paper";
import { frame, skylight } from "./atmosphere";
import { bridges } from "./bridges";
import { cliffs } from "./cliffs";
import { ground } from "./ground";
import type { Layout } from "./layout";
import { type Light, lightsOf, merged } from "./props/prop";
import { road } from "./road";
import { Site } from "./Site";
import { gates, seals, teleporters, upright } from "./scenery";
import { themeOf } from "./themes";
import type { Weather } from "./themes/theme";
import { walls } from "./walls";
import { water, waterLights } from "./water";

export { type Layout, MARGIN, transposed } from "./layout";
export type { Light, Weather };

/** Pools of light on the ground: rings, one piece for each colour and width. */
function pools(all: Light[]): Drawing {
  const drawing: Drawing = {};
  for (const { x, y, radius, colour } of all)
    for (const share of [0.85, 0.6, 0.38]) {
      const name = `pool ${colour} ${share}`;
      const ring = disc(Math.round(x), Math.round(y + 6), Math.round(radius * share));
      drawing[name] = wash(colour, (drawing[name]?.d ?? "") + ring, 0.08);
    }
  return drawing;
}

/** The whole place in map pixels, with `MARGIN` of scenery round it that fades to its `backdrop`. */
export function mapDrawing(layout: Layout): Drawing {
  const site = new Site(layout);
  const { battlements } = site.theme;
  const [standing, doors, portals] = [upright(site), gates(site), teleporters(site)];
  const drawing = {
    ...ground(site),
    ...skylight(site),
    ...merged("seal", seals(site), "flat"),
    ...water(site),
    ...(battlements === undefined ? cliffs(site) : walls(site, battlements)),
    ...road(site),
    ...bridges(site),
    ...pools(lightsOf([...standing, ...doors, ...portals])),
    ...merged("teleporter", portals, "flat"),
    ...merged("prop", standing, "upright"),

    ...merged("gate", doors, "upright"),
    ...frame(site),
  };
  return Object.fromEntries(Object.entries(drawing).filter(([, piece]) => piece.d));
}

/** The colour beyond the margin, as `#rrggbb`. */
export const backdrop = (id: string): string => themeOf(id).backdrop;

export const weather = (id: string): Weather => themeOf(id).weather;

/** Lanterns, lava and portals, in map pixels and `#rrggbb`. Those lost in the margin's fade are left out. */
export function lights(layout: Layout): Light[] {
  const site = new Site(layout);
  return [...lightsOf([...upright(site), ...gates(site), ...teleporters(site)]), ...waterLights(site)].filter(
    ({ x, y }) => Math.max(-x, -y, x - site.width, y - site.height) < 32,
  );
}
