import type { Point } from "../../art/maps/layout";
import { CELL } from "../../constants";

/** The scenery to show round the map, in its pixels. */
const RIM = 20;
const MOST_ZOOM = 2.5;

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

  constructor(
    private readonly map: Point,
    private readonly onChange: () => void,
  ) {
    this.size = map;
  }

  get zoomed(): boolean {
    return this.scale > this.fitted * 1.001;
  }

  fit(width: number, height: number): void {
    const scaleFor = ([wide, high]: Point, rim: number) =>
      Math.min(width / (wide + 2 * rim), height / (high + 2 * rim));
    const [swapped, zoom]: [Point, number] = [[this.map[1], this.map[0]], this.scale / this.fitted];
    const transposed = scaleFor(swapped, 0) > scaleFor(this.map, 0);
    this.size = transposed ? swapped : this.map;
    // Small cells need every pixel, so the rim gives way first.
    this.fitted = scaleFor(this.size, clamp((scaleFor(this.size, 0) * CELL - 36) * 2, 0, RIM));
    this.scale = this.fitted * (transposed === this.transposed ? zoom : 1);
    [this.transposed, this.host] = [transposed, [width, height]];
    this.panBy(0, 0);
  }

  zoomBy(factor: number, [x, y]: Point): void {
    const before = this.scale;
    this.scale = clamp(before * factor, this.fitted, this.fitted * MOST_ZOOM);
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

  unproject([x, y]: Point): Point {
    return [(x - this.x) / this.scale, (y - this.y) / this.scale];
  }
}
