import type { RoadLine } from "../../protocol";

/** A place on a road, with the way that the road runs there. */
export interface Spot {
  x: number;
  y: number;
  dx: number;
  dy: number;
  /** How many teleporters lie behind it. */
  leg: number;
}

interface Stretch extends Spot {
  length: number;
  /** From its start to the road's end. */
  left: number;
}

/** A line that enemies follow. A place on it is the distance left to its end. */
export class Road {
  readonly flying: boolean;
  readonly length: number;
  readonly stretches: Stretch[];

  constructor({ flying, segments }: RoadLine) {
    this.flying = flying;
    this.length = segments.reduce((sum, segment) => sum + segment[4], 0);
    let [left, leg] = [this.length, 0];
    this.stretches = segments.map(([x, y, toX, toY, length], index) => {
      const before = segments[index - 1];
      if (before && (before[2] !== x || before[3] !== y)) leg++;
      left -= length;
      return { x, y, dx: (toX - x) / length, dy: (toY - y) / length, leg, length, left: left + length };
    });
  }

  /** Fills `spot`, as this is asked of every enemy in every frame. Beyond its ends, a road runs straight on. */
  locate(left: number, spot: Spot, transposed = false): Spot {
    let stretch = this.stretches[0] as Stretch;
    for (const next of this.stretches) {
      if (next.left <= left) break;
      stretch = next;
    }
    const along = stretch.left - left;
    const x = stretch.x + stretch.dx * along;
    const y = stretch.y + stretch.dy * along;
    spot.x = transposed ? y : x;
    spot.y = transposed ? x : y;
    spot.dx = transposed ? stretch.dy : stretch.dx;
    spot.dy = transposed ? stretch.dx : stretch.dy;
    spot.leg = stretch.leg;
    return spot;
  }
}

export const newSpot = (): Spot => ({ x: 0, y: 0, dx: 1, dy: 0, leg: 0 });
