import { backdrop, type Layout, type Light, lights, MARGIN, mapDrawing, transposed } from "../../art/maps";
import { paint } from "../../art/paint";
import type { CatalogueMap } from "../../protocol";
import type { Unit } from "../model/bodies";
import { islands } from "../stamps/seats";
import type { Camera } from "./Camera";
import { memo } from "./Stamp";

/** Safari refuses a canvas of more than 4096 by 4096. */
const MOST_PIXELS = 16e6;
/** The map's pixels to one of the darkness's, which is soft. */
const GRAIN = 6;

/** What lies under the figures and seldom changes. The browser composes these canvases, so a frame need not. */
export class Scenery {
  readonly element = document.createElement("div");
  lights: Light[] = [];
  private readonly map = this.element.appendChild(document.createElement("canvas"));
  private readonly dark: HTMLCanvasElement | null;
  private readonly art;
  private painted = "";
  private lit = "";

  constructor(
    private readonly layout: CatalogueMap,
    private readonly camera: Camera,
    seat: number,
  ) {
    this.dark = layout.sight < 100 ? this.element.appendChild(document.createElement("canvas")) : null;
    this.art = memo((swapped: boolean) => {
      const shown: Layout = swapped ? transposed(layout) : layout;
      return { drawing: mapDrawing(shown), islands: islands(layout, seat, swapped), lights: lights(shown) };
    });
  }

  private get size(): [number, number] {
    return [this.camera.size[0] + 2 * MARGIN, this.camera.size[1] + 2 * MARGIN];
  }

  place(): void {
    const { x, y, scale } = this.camera;
    const [width, height] = this.size.map((side) => `${side * scale}px`);
    const transform = `translate(${x - MARGIN * scale}px, ${y - MARGIN * scale}px)`;
    Object.assign(this.element.style, { width, height, transform });
  }

  repaint(): void {
    const [width, height] = this.size;
    const scale = Math.min(this.camera.scale * devicePixelRatio, Math.sqrt(MOST_PIXELS / width / height));
    if (this.painted === `${width} ${scale}`) return;
    this.painted = `${width} ${scale}`;
    const art = this.art(this.camera.transposed);
    this.lights = art.lights;
    [this.map.width, this.map.height] = [Math.round(width * scale), Math.round(height * scale)];
    const pen = this.map.getContext("2d", { alpha: false });
    if (!pen) return;
    pen.fillStyle = backdrop(this.layout.id);
    pen.fillRect(0, 0, this.map.width, this.map.height);
    pen.setTransform(scale, 0, 0, scale, MARGIN * scale, MARGIN * scale);
    paint(pen, art.drawing);
    paint(pen, art.islands);
  }

  /** On a dark map, leaves a pool of light round each tower and hero. */
  illuminate(units: Iterable<Unit>): void {
    if (!this.dark) return;
    const pools = [...units]
      .filter((unit) => !unit.master)
      .map(({ x, y, attack }) => ({
        x: Math.round(x),
        y: Math.round(y),
        radius: Math.max(70, attack.range) * 1.15,
      }));
    const lit = this.painted + JSON.stringify(pools);
    if (lit === this.lit) return;
    this.lit = lit;
    const [width, height] = this.size;
    [this.dark.width, this.dark.height] = [width / GRAIN, height / GRAIN];
    const pen = this.dark.getContext("2d");
    if (!pen) return;
    pen.setTransform(1 / GRAIN, 0, 0, 1 / GRAIN, MARGIN / GRAIN, MARGIN / GRAIN);
    pen.fillStyle = `${backdrop(this.layout.id)}b8`;
    pen.fillRect(-MARGIN, -MARGIN, width, height);
    pen.globalCompositeOperation = "destination-out";
    for (const { x, y, radius } of [...pools, ...this.lights]) {
      const fade = pen.createRadialGradient(x, y, radius * 0.35, x, y, radius);
      fade.addColorStop(0, "#000");
      fade.addColorStop(1, "#0000");
      pen.fillStyle = fade;
      pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    }
  }

  close(): void {
    this.map.width = 0;
  }
}
