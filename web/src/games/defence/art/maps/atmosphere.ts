import { type Drawing, wash } from "../../../../platform/art/paper";
import { type Field, Relief } from "./contour";
import { sheet } from "./ground";
import { CELL, MARGIN } from "./layout";
import type { Site } from "./Site";

/** Shafts of sun or moon from beyond the upper left corner, and the dusk that gathers in the opposite one. */
export function skylight(site: Site): Drawing {
  const { width, height, theme } = site;
  if (!theme.sky) return {};
  const [right, bottom] = [width + MARGIN, height + MARGIN];
  const random = site.random("shafts");
  const drawing: Drawing = {};
  for (let i = 0; i < 6; i++) {
    const [wide, high] = [0.35 + i * 0.12, 0.45 + i * 0.11].map((share, down) =>
      Math.round(share * ((down ? height : width) + 2 * MARGIN)),
    ) as [number, number];
    const corner = (x: number, y: number, way: number) =>
      `M${x} ${y}h${way * wide}a${wide} ${high} 0 0 1 ${-way * wide} ${way * high}z`;
    drawing[`light ${i}`] = wash(theme.sky, corner(-MARGIN, -MARGIN, 1), 0.035);
    drawing[`dusk ${i}`] = wash(theme.backdrop, corner(right, bottom, -1), 0.025);
  }
  let shafts = "";
  for (let x = -MARGIN; x < width * 0.5; x += Math.round(random(110, 190))) {
    const fall = Math.round(Math.min(height, width) * random(0.6, 1));
    shafts += `M${x} ${-MARGIN}h${Math.round(random(35, 80))}l${Math.round(fall * 0.75)} ${fall}q10 40-30 8z`;
  }
  return { ...drawing, shafts: wash(theme.sky, shafts, 0.07) };
}

/** Sheets of the backdrop's colour, each with a wider hole than the last. */
export function frame(site: Site): Drawing {
  const { width, height, theme } = site;
  const waver = site.noise("frame", CELL * 1.4);
  const beyond: Field = (x, y) => Math.hypot(Math.max(0, -x, x - width), Math.max(0, -y, y - height));
  const near = new Relief(site, (x, y) => waver(x, y) * 16 - beyond(x, y));
  const layers = [
    [16, 0.14],
    [34, 0.2],
    [50, 0.28],
    [64, 0.4],
    [76, 0.55],
    [87, 1],
  ] as const;
  return Object.fromEntries(
    layers.map(([far, opacity]) => [
      `frame ${far}`,
      {
        ...wash(theme.backdrop, sheet(site, MARGIN + CELL) + near.above(-far), opacity),
        "fill-rule": "evenodd",
      },
    ]),
  );
}
