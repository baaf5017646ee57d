import type { Drawing } from "../../../../../platform/art/paper";
import type { Point } from "../layout";
import { placed } from "../shapes";

export interface Light {
  x: number;
  y: number;
  radius: number;
  colour: string;
}

/** A thing with its foot at the origin: at most a cell wide and `PROP_HEIGHT` tall, unless it is a gate. */
export interface Prop {
  drawing: Drawing;
  light?: Light;
}

export const PROP_HEIGHT = 56;

export interface Placement {
  prop: Prop;
  at: Point;
  size: number;
}

/** Things whose feet are within this of one line count as side by side. */
const BAND = 16;

/** Lays things back to front. Like things that stand side by side share their pieces, as flat ones all do. */
export function merged(name: string, placements: Placement[], lie: "upright" | "flat"): Drawing {
  const drawing: Drawing = {};
  const numbers = new Map<Prop, number>();
  for (const { prop, at, size } of [...placements].sort((a, b) => a.at[1] - b.at[1])) {
    if (!numbers.has(prop)) numbers.set(prop, numbers.size);
    const group = `${name} ${numbers.get(prop)} ${lie === "flat" ? 0 : Math.floor(at[1] / BAND)}`;
    for (const [part, piece] of Object.entries(prop.drawing)) {
      const shared = drawing[`${group} ${part}`] ?? { ...piece, d: "" };
      shared.d += placed(piece.d, ...at, size);
      drawing[`${group} ${part}`] = shared;
    }
  }
  return drawing;
}

export const lightsOf = (placements: Placement[]): Light[] =>
  placements.flatMap(({ prop: { light }, at: [x, y], size }) =>
    light ? [{ ...light, x: x + light.x * size, y: y + light.y * size, radius: light.radius * size }] : [],
  );
