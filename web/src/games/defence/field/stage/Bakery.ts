import { type Baked, blank, type Stamp } from "./Stamp";

/** The effort that one frame may spend. A figure takes most of it. */
const ALLOWANCE = 6;
/** Frames after which an unused picture is let go. */
const STALE = 3600;
const LARGEST = 2048;

/** Turns stamps into pixels, a few in each frame. */
export class Bakery {
  /** Device pixels to one of the map's. */
  density = 1;
  /** Whether a stamp had to wait in this frame. */
  behind = false;
  private left = 0;
  private frame = 0;
  private readonly stock = new Set<Stamp>();
  private spent: Baked[] = [];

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
      texture?.destroy(true);
      // Safari frees a canvas late, and has a limit for them all.
      canvas.width = 0;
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
    const scale = Math.min(this.density, LARGEST / Math.max(width, height));
    const [left, top] = [Math.floor(x * scale), Math.floor(y * scale)];
    const [wide, high] = [Math.ceil((x + width) * scale) - left, Math.ceil((y + height) * scale) - top];
    const pen = blank(wide, high);
    pen.setTransform(scale, 0, 0, scale, -left, -top);
    stamp.draw(pen);
    stamp.baked = { canvas: pen.canvas, left, top, width: wide, height: high, scale };
    stamp.density = this.density;
    this.stock.add(stamp);
  }

  private discard(stamp: Stamp): void {
    if (stamp.baked) this.spent.push(stamp.baked);
    [stamp.baked, stamp.density] = [null, 0];
    this.stock.delete(stamp);
  }
}
