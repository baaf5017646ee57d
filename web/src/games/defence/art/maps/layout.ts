export const CELL = 48;
/** How far the scenery reaches beyond the map, on every side. */
export const MARGIN = 96;

export type Point = [x: number, y: number];

export interface Layout {
  id: string;
  rows: string[];
  /** Each route's legs, as corner cells. Between two legs is a teleporter. */
  routes: Point[][][];
}

/** The map with x and y swapped, for a portrait screen. */
export const transposed = ({ id, rows, routes }: Layout): Layout => ({
  id,
  rows: [...(rows[0] ?? "")].map((_, x) => rows.map((row) => row[x]).join("")),
  routes: routes.map((route) => route.map((leg) => leg.map(([x, y]) => [y, x]))),
});

export const centre = ([x, y]: Point): Point => [(x + 0.5) * CELL, (y + 0.5) * CELL];

export const heading = (from: Point, to: Point): Point => [
  Math.sign(to[0] - from[0]),
  Math.sign(to[1] - from[1]),
];

export const step = ([x, y]: Point, [dx, dy]: Point, far = 1): Point => [x + dx * far, y + dy * far];

/** Each point with the one after it. */
export const pairs = (points: Point[]) => points.slice(1).map((to, i) => [points[i] ?? to, to] as const);

/** The cells of a straight stretch, with both ends. */
export const cellsBetween = (from: Point, to: Point): Point[] =>
  Array.from({ length: Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])) + 1 }, (_, i) =>
    step(from, heading(from, to), i),
  );
