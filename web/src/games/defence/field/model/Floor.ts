import { centre, type Point } from "../../art/maps/layout";
import { CELL } from "../../constants";

const STEPS: Point[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];
/** How far a hero keeps from a closed cell. */
const GIRTH = 8;

export const cellOf = ([x, y]: Point): Point => [Math.floor(x / CELL), Math.floor(y / CELL)];
export const apart = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const towards = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];
export const same = (a: Point | null, b: Point | null): boolean => !!a && !!b && apart(a, b) === 0;
export const among = (cells: Point[], cell: Point): boolean => cells.some((one) => same(one, cell));

const key = ([x, y]: Point) => y * 1024 + x;

/** The cells that a hero may walk on. */
export class Floor {
  private readonly open: Set<number>;

  constructor(walkable: Point[], towers: Point[]) {
    this.open = new Set(walkable.map(key));
    for (const cell of towers) this.open.delete(key(cell));
  }

  holds(point: Point): boolean {
    return this.open.has(key(cellOf(point)));
  }

  /** A step in a direction, which slides along what is closed, and round its corners. */
  slide(from: Point, [dx, dy]: Point, far: number): Point {
    const [x, y] = from;
    const slant = far / Math.hypot(dx, dy);
    const steps: Point[] = [[x + dx * slant, y + dy * slant]];
    if (dx && dy) steps.push([x + dx * far, y], [x, y + dy * far]);
    else {
      const [midX, midY] = centre(cellOf(from));
      if (this.holds([midX + dx * CELL, midY + dy * CELL]))
        steps.push(dx ? [x, y + Math.sign(midY - y) * far] : [x + Math.sign(midX - x) * far, y]);
    }
    const room = this.room(from);
    return steps.find((step) => this.holds(step) && this.room(step) >= room) ?? from;
  }

  /** The points to walk through, to the goal or as near to it as one can get. */
  way(start: Point, goal: Point): Point[] {
    const first = cellOf(start);
    const before = new Map<number, Point>([[key(first), first]]);
    const reached = [first];
    for (const here of reached)
      for (const [dx, dy] of STEPS) {
        const [x, y] = here;
        const there: Point = [x + dx, y + dy];
        const passed: Point[] = dx && dy ? [there, [x + dx, y], [x, y + dy]] : [there];
        if (before.has(key(there)) || !passed.every((cell) => this.open.has(key(cell)))) continue;
        before.set(key(there), here);
        reached.push(there);
      }
    let last = reached.reduce((a, b) => (apart(centre(b), goal) < apart(centre(a), goal) ? b : a));
    const inside = (axis: 0 | 1) =>
      Math.min((last[axis] + 1) * CELL - GIRTH - 1, Math.max(last[axis] * CELL + GIRTH, goal[axis]));
    const way: Point[] = [[inside(0), inside(1)]];
    for (; last !== first; last = before.get(key(last)) ?? first) way.unshift(centre(last));
    return this.straightened(start, way);
  }

  private straightened(start: Point, way: Point[]): Point[] {
    let from = start;
    return way.filter((point, index) => {
      const next = way[index + 1];
      if (next && this.clear(from, next)) return false;
      from = point;
      return true;
    });
  }

  private clear(from: Point, to: Point): boolean {
    const steps = Math.ceil(apart(from, to) / 4);
    for (let step = 1; step <= steps; step++) {
      const along = (axis: 0 | 1) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      if (this.room([along(0), along(1)]) < 4) return false;
    }
    return true;
  }

  /** How many of a hero's four corners are on open cells. */
  private room([x, y]: Point): number {
    return STEPS.slice(4).filter(([dx, dy]) => this.holds([x + dx * GIRTH, y + dy * GIRTH])).length;
  }
}
