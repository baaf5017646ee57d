import { MARGIN } from "./layout";
import { hash } from "./random";

/** A height at every pixel. Shores, cliffs and roads are all cut along a contour of one. */
export type Field = (x: number, y: number) => number;

const STEP = 12;
const ORIGIN = -MARGIN - 2 * STEP;

const ease = (t: number) => t * t * (3 - 2 * t);

/** Smooths values that are given at whole coordinates. */
export function interpolate(at: Field, x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = ease(x - left);
  const upper = at(left, top) * (1 - across) + at(left + 1, top) * across;
  const lower = at(left, top + 1) * (1 - across) + at(left + 1, top + 1) * across;
  return upper + (lower - upper) * ease(y - top);
}

/** Hills about `size` px across, from -0.5 to 0.5. */
export function noise(seed: number, size: number): Field {
  const at: Field = (x, y) => hash(x, y, seed) - 0.5;
  return (x, y) => interpolate(at, (x + y * 0.4) / size, (y * 1.2 - x * 0.3) / size);
}

export const round = (value: number) => Math.round(value * 10) / 10;

/** A field, measured once over a map and its margin. */
export class Relief {
  private readonly columns: number;
  private readonly rows: number;
  private readonly heights: Float32Array;

  constructor(size: { width: number; height: number }, field: Field) {
    this.columns = (size.width - 2 * ORIGIN) / STEP + 1;
    this.rows = (size.height - 2 * ORIGIN) / STEP + 1;
    // The rim stays low, so that every contour closes.
    this.heights = new Float32Array(this.columns * this.rows).fill(-1e3);
    for (let row = 1; row < this.rows - 1; row++)
      for (let column = 1; column < this.columns - 1; column++)
        this.heights[row * this.columns + column] = field(ORIGIN + column * STEP, ORIGIN + row * STEP);
  }

  /** The nearest measurement. */
  at(x: number, y: number): number {
    return this.of(Math.round((y - ORIGIN) / STEP) * this.columns + Math.round((x - ORIGIN) / STEP));
  }

  /** A path round all that is higher than `level`, by marching squares. */
  above(level: number, edge: "curved" | "jagged" = "curved"): string {
    const next = this.crossings(level);
    let path = "";
    for (const first of next.keys()) {
      const xs: number[] = [];
      const ys: number[] = [];
      for (let side: number | undefined = first; side !== undefined && next.has(side); ) {
        const from = side >> 1;
        const down = side & 1;
        const share = (level - this.of(from)) / (this.of(from + (down ? this.columns : 1)) - this.of(from));
        xs.push(ORIGIN + STEP * ((from % this.columns) + (down ? 0 : share)));
        ys.push(ORIGIN + STEP * (Math.floor(from / this.columns) + (down ? share : 0)));
        const after = next.get(side);
        next.delete(side);
        side = after;
      }
      if (xs.length > 5) path += edge === "curved" ? curved(xs, ys) : jagged(xs, ys);
    }
    return path;
  }

  private of(index: number): number {
    return this.heights[index] ?? -1e3;
  }

  /** For each side of a square by which the contour enters, the side by which it leaves. */
  private crossings(level: number): Map<number, number> {
    const { columns } = this;
    const next = new Map<number, number>();
    for (let i = 0; i < columns * (this.rows - 1) - 1; i++) {
      const high =
        +(this.of(i) > level) |
        (+(this.of(i + 1) > level) << 1) |
        (+(this.of(i + columns + 1) > level) << 2) |
        (+(this.of(i + columns) > level) << 3);
      if (high === 0 || high === 15) continue;
      const isHigh = (corner: number) => (high >> (corner % 4)) & 1;
      const sides = [2 * i, 2 * i + 3, 2 * (i + columns), 2 * i + 1];
      sides.forEach((side, corner) => {
        if (isHigh(corner) || !isHigh(corner + 1)) return;
        let last = corner + 1;
        while (isHigh(last + 1)) last++;
        next.set(side, sides[last % 4] ?? side);
      });
    }
    return next;
  }
}

const jagged = (xs: number[], ys: number[]) =>
  `M${xs.map((x, i) => `${Math.round(x)} ${Math.round(ys[i] ?? 0)}`).join(" ")}z`;

function curved(xs: number[], ys: number[]): string {
  const count = xs.length;
  const halfway = (values: number[], i: number) =>
    round(((values[i] ?? 0) + (values[(i + 1) % count] ?? 0)) / 2);
  const bends = xs.map((x, i) => `${round(x)} ${round(ys[i] ?? 0)} ${halfway(xs, i)} ${halfway(ys, i)}`);
  return `M${halfway(xs, count - 1)} ${halfway(ys, count - 1)}Q${bends.join(" ")}z`;
}
