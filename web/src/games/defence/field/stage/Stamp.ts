import type { Texture } from "pixi.js";
import type { Drawing } from "../../../../platform/art/paper";
import type { Figure } from "../../art/figure";
import { paint } from "../../art/paint";

export type Box = Figure["box"];
export type Pen = CanvasRenderingContext2D;

/** A stamp's pixels, with their place round its origin. A painter adds the form that it needs. */
export interface Baked {
  canvas: HTMLCanvasElement;
  left: number;
  top: number;
  width: number;
  height: number;
  /** Its pixels to one of the map's. */
  scale: number;
  texture?: Texture;
  plain?: CanvasImageSource;
  mirrored?: CanvasImageSource;
}

export function blank(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // This keeps it off the GPU, where hundreds of small canvases are slow to make and can be lost.
  return canvas.getContext("2d", { willReadFrequently: true }) as Pen;
}

/** A picture that is painted when it is first needed, and then only copied. */
export class Stamp {
  /** These three are the `Bakery`'s. */
  baked: Baked | null = null;
  density = 0;
  usedAt = 0;

  /** `effort` is its share of a frame's baking.  */
  constructor(
    readonly box: Box,
    readonly draw: (pen: Pen) => void,
    readonly effort = 1,
  ) {}
}

export const around = (radius: number): Box => [-radius, -radius, 2 * radius, 2 * radius];

export const stampOf = (radius: number, drawing: Drawing): Stamp =>
  new Stamp(around(radius), (pen) => paint(pen, drawing));

/** Makes each once. */
export function memo<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (value === undefined) {
      value = make(key);
      made.set(key, value);
    }
    return value;
  };
}
