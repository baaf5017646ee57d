import type { Container, Renderer } from "pixi.js";
import { Bakery } from "./Bakery";
import type { Camera } from "./Camera";
import type { Baked, Stamp } from "./Stamp";

/** Draws a frame as a list of stamps, back to front. */
export abstract class Painter {
  readonly bakery = new Bakery();
  protected abstract readonly root: Container;
  /** The map's origin, and the size of its pixel, in the canvas's pixels. */
  protected left = 0;
  protected top = 0;
  protected scale = 1;

  constructor(protected readonly renderer: Renderer) {}

  /** `draw` puts the frame's stamps. */
  frame(camera: Camera, ratio: number, draw: () => void): void {
    [this.left, this.top, this.scale] = [camera.x * ratio, camera.y * ratio, camera.scale * ratio];
    this.bakery.begin();
    this.render(draw);
    this.bakery.end();
  }

  /** In the map's pixels, and radians. */
  put(stamp: Stamp, x: number, y: number, alpha = 1, wide = 1, high = wide, turn = 0): void {
    if (alpha < 0.02 || !this.bakery.ready(stamp) || !stamp.baked) return;
    const { baked } = stamp;
    const { left, top, scale } = this;
    const grain = scale / baked.scale;
    this.place(
      baked,
      left + x * scale,
      top + y * scale,
      Math.min(1, alpha),
      wide * grain,
      high * grain,
      turn,
    );
  }

  close(): void {
    this.root.destroy({ children: true });
    this.bakery.close();
    this.renderer.destroy();
  }

  protected abstract render(draw: () => void): void;

  /** In the canvas's pixels. */
  protected abstract place(
    baked: Baked,
    x: number,
    y: number,
    alpha: number,
    wide: number,
    high: number,
    turn: number,
  ): void;
}
