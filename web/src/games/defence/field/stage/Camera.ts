import type { Point } from "../../art/maps/layout";
import { CELL } from "../../constants";

/** The scenery to show round the map, in its pixels. */
const RIM = 20;
const MOST_ZOOM = 2.5;
/** With cells smaller than this, in CSS pixels, a player's own part of the map is shown first. */
const CRAMPED = 30;

const flipped = ([x, y]: Point): Point => [y, x];

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

/** Where the map lies in its host, in CSS pixels. */
export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  transposed = false;
  host: Point = [0, 0];
  /** The map's width and height as it is shown, in its own pixels. */
  size: Point;
  private fitted = 1;
  private most = MOST_ZOOM;

  constructor(
    private readonly map: Point,
    private readonly onChange: () => void,
    private readonly home?: { middle: Point; size: Point },
  ) {
    this.size = map;
  }

  get zoomed(): boolean {
    return this.scale > this.fitted * 1.001;
  }

  fit(width: number, height: number): void {
    const scaleFor = ([wide, high]: Point, rim: number) =>
      Math.min(width / (wide + 2 * rim), height / (high + 2 * rim));
    const best = (size: Point) => Math.max(scaleFor(size, 0), scaleFor(flipped(size), 0));
    const home = best(this.map) * CELL < CRAMPED ? this.home : undefined;
    const [wanted, zoom] = [home?.size ?? this.map, this.scale / this.fitted];
    const transposed = best(wanted) > scaleFor(wanted, 0);
    const afresh = transposed !== this.transposed || (!!this.home && width !== this.host[0]);
    this.size = transposed ? flipped(this.map) : this.map;
    // Small cells need every pixel, so the rim gives way first.
    this.fitted = scaleFor(this.size, clamp((scaleFor(this.size, 0) * CELL - 36) * 2, 0, RIM));
    this.most = MOST_ZOOM * (home ? best(wanted) : this.fitted);
    this.scale = this.fitted * (afresh ? 1 : zoom);
    if (home && afresh) {
      const [x, y] = transposed ? flipped(home.middle) : home.middle;
      this.scale = best(wanted);
      [this.x, this.y] = [width / 2 - x * this.scale, height / 2 - y * this.scale];
    }
    [this.transposed, this.host] = [transposed, [width, height]];
    this.panBy(0, 0);
  }

  zoomBy(factor: number, [x, y]: Point): void {
    const before = this.scale;
    this.scale = clamp(before * factor, this.fitted, this.most);
    const grown = this.scale / before - 1;
    this.panBy((this.x - x) * grown, (this.y - y) * grown);
  }

  panBy(dx: number, dy: number): void {
    const place = (wanted: number, axis: 0 | 1) => {
      const spare = this.host[axis] - this.size[axis] * this.scale;
      const rim = this.zoomed ? RIM * this.scale : 0;
      return spare >= 2 * rim - 0.5 ? spare / 2 : clamp(wanted, spare - rim, rim);
    };
    [this.x, this.y] = [place(this.x + dx, 0), place(this.y + dy, 1)];
    this.onChange();
  }

  /** From 0 to 1 across and down the host, for a point that is in view. */
  share([x, y]: Point): Point {
    return [(this.x + x * this.scale) / this.host[0], (this.y + y * this.scale) / this.host[1]];
  }

  unproject([x, y]: Point): Point {
    return [(x - this.x) / this.scale, (y - this.y) / this.scale];
  }
}
