import { Container, type Renderer, Sprite, Texture } from "pixi.js";
import { Bakery } from "./Bakery";
import type { Camera } from "./Camera";
import type { Stamp } from "./Stamp";

/** Draws a frame as a list of stamps, back to front, on sprites that it uses again. */
export class Painter {
  readonly bakery = new Bakery();
  private readonly root = new Container();
  private readonly sprites: Sprite[] = [];
  private count = 0;
  private shown = 0;

  constructor(private readonly renderer: Renderer) {}

  begin(camera: Camera, ratio: number): void {
    this.bakery.begin();
    this.root.position.set(camera.x * ratio, camera.y * ratio);
    this.root.scale.set(camera.scale * ratio);
    this.count = 0;
  }

  /** In the map's pixels, and radians. */
  put(stamp: Stamp, x: number, y: number, alpha = 1, wide = 1, high = wide, turn = 0): void {
    if (alpha < 0.02 || !this.bakery.ready(stamp) || !stamp.baked) return;
    const { texture, box, canvas } = stamp.baked;
    this.sprites[this.count] ??= this.root.addChild(new Sprite());
    const sprite = this.sprites[this.count++] as Sprite;
    if (sprite.texture !== texture) {
      sprite.texture = texture;
      sprite.anchor.set(-box[0] / box[2], -box[1] / box[3]);
    }
    const grain = box[2] / canvas.width;
    sprite.position.set(x, y);
    sprite.scale.set(wide * grain, high * grain);
    sprite.rotation = turn;
    sprite.alpha = Math.min(1, alpha);
    sprite.visible = true;
  }

  end(): void {
    for (const sprite of this.sprites.slice(this.count, this.shown)) {
      sprite.visible = false;
      sprite.texture = Texture.EMPTY;
    }
    this.shown = this.count;
    this.renderer.render(this.root);
    this.bakery.end();
  }

  close(): void {
    this.root.destroy({ children: true });
    this.bakery.close();
    this.renderer.destroy();
  }
}
