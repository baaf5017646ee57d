import { CanvasSource, Texture } from "pixi.js";
import type { Stamp } from "./Stamp";

/** The effort that one frame may spend. A figure takes most of it. */
const ALLOWANCE = 6;
/** Frames after which an unused texture is let go. */
const STALE = 3600;
const LARGEST = 2048;

/** Turns stamps into textures, a few in each frame. */
export class Bakery {
  /** Device pixels to one of the map's. */
  density = 1;
  /** Whether a stamp had to wait in this frame. */
  behind = false;
  private left = 0;
  private frame = 0;
  private readonly stock = new Set<Stamp>();
  private spent: NonNullable<Stamp["baked"]>[] = [];

  begin(): void {
    [this.left, this.behind] = [ALLOWANCE, false];
    if (++this.frame % 600) return;
    for (const stamp of this.stock) if (this.frame - stamp.usedAt > STALE) this.discard(stamp);
  }

  /** Whether it can be drawn, if only blurred. What is `urgent` may overdraw the allowance. */
  ready(stamp: Stamp, urgent = true): boolean {
    stamp.usedAt = this.frame;
    if (stamp.density === this.density) return true;
    if (this.left > (urgent && !stamp.baked ? -2 * ALLOWANCE : 0)) this.bake(stamp);
    else this.behind = true;
    return stamp.baked !== null;
  }

  /** After drawing, when no sprite holds what was discarded. */
  end(): void {
    for (const { texture, canvas } of this.spent.splice(0)) {
      texture.destroy(true);
      canvas.width = 0; // Safari frees a canvas late, and has a limit for them all.
    }
  }

  close(): void {
    for (const stamp of this.stock) this.discard(stamp);
    this.end();
  }

  private bake(stamp: Stamp): void {
    this.discard(stamp);
    this.left -= stamp.effort;
    const [x, y, width, height] = stamp.box;
    const scale = Math.min(this.density * stamp.detail, LARGEST / Math.max(width, height));
    const [left, top] = [Math.floor(x * scale), Math.floor(y * scale)];
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil((x + width) * scale) - left;
    canvas.height = Math.ceil((y + height) * scale) - top;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    pen.setTransform(scale, 0, 0, scale, -left, -top);
    stamp.draw(pen);
    const texture = new Texture({ source: new CanvasSource({ resource: canvas, resolution: 1 }) });
    stamp.baked = {
      canvas,
      texture,
      box: [left / scale, top / scale, canvas.width / scale, canvas.height / scale],
    };
    stamp.density = this.density;
    this.stock.add(stamp);
  }

  private discard(stamp: Stamp): void {
    if (stamp.baked) this.spent.push(stamp.baked);
    [stamp.baked, stamp.density] = [null, 0];
    this.stock.delete(stamp);
  }
}
