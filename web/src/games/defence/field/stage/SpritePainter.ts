import { CanvasSource, Container, Sprite, Texture } from "pixi.js";
import { Painter } from "./Painter";
import type { Baked } from "./Stamp";

/** For WebGL: each stamp is a sprite, and the sprites are used again in every frame. */
export class SpritePainter extends Painter {
  protected readonly root = new Container();
  private readonly sprites: Sprite[] = [];
  private count = 0;

  protected render(draw: () => void): void {
    const before = this.count;
    this.count = 0;
    draw();
    for (const sprite of this.sprites.slice(this.count, before)) {
      sprite.visible = false;
      sprite.texture = Texture.EMPTY;
    }
    this.renderer.render(this.root);
  }

  protected place(
    baked: Baked,
    x: number,
    y: number,
    alpha: number,
    wide: number,
    high: number,
    turn: number,
  ): void {
    baked.texture ??= new Texture({ source: new CanvasSource({ resource: baked.canvas, resolution: 1 }) });
    this.sprites[this.count] ??= this.root.addChild(new Sprite());
    const sprite = this.sprites[this.count++] as Sprite;
    if (sprite.texture !== baked.texture) {
      sprite.texture = baked.texture;
      sprite.anchor.set(-baked.left / baked.width, -baked.top / baked.height);
    }
    sprite.position.set(x, y);
    sprite.scale.set(wide, high);
    sprite.rotation = turn;
    sprite.alpha = alpha;
    sprite.visible = true;
  }
}
