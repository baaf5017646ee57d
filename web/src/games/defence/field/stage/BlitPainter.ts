import { type CanvasRenderer, Container, RenderContainer } from "pixi.js";
import { Painter } from "./Painter";
import { type Baked, blank } from "./Stamp";

/** A bitmap is quicker to draw than a canvas, but takes a moment to make. */
function keep(baked: Baked, side: "plain" | "mirrored", canvas: HTMLCanvasElement): HTMLCanvasElement {
  baked[side] = canvas;
  createImageBitmap(canvas).then(
    (bitmap) => Object.assign(baked, { [side]: bitmap }),
    () => {},
  );
  return canvas;
}

function mirror({ canvas, width, height }: Baked): HTMLCanvasElement {
  const pen = blank(width, height);
  pen.setTransform(-1, 0, 0, 1, width, 0);
  pen.drawImage(canvas, 0, 0);
  return pen.canvas;
}

/**
 * For a plain canvas. Pixi's sprites are each drawn through a transform, which software must filter pixel by
 * pixel. Most stamps are neither turned nor stretched, so here they are copied to whole pixels.
 */
export class BlitPainter extends Painter {
  private draw = () => {};
  protected readonly root = new Container({ children: [new RenderContainer(() => this.draw())] });
  private readonly pen = (this.renderer as CanvasRenderer).canvasContext.rootContext;
  private alpha = 1;
  private transformed = false;

  protected render(draw: () => void): void {
    this.draw = () => {
      this.pen.save();
      [this.alpha, this.transformed] = [Number.NaN, true];
      draw();
      this.pen.restore();
    };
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
    const { pen } = this;
    const { left, top } = baked;
    const plain = baked.plain ?? keep(baked, "plain", baked.canvas);
    if (alpha !== this.alpha) pen.globalAlpha = this.alpha = alpha;
    if (turn || high !== 1 || Math.abs(wide) !== 1) {
      const cos = Math.cos(turn);
      const sin = Math.sin(turn);
      pen.setTransform(cos * wide, sin * wide, -sin * high, cos * high, x, y);
      this.transformed = true;
      pen.drawImage(plain, left, top);
      return;
    }
    if (this.transformed) pen.resetTransform();
    this.transformed = false;
    if (wide > 0) pen.drawImage(plain, Math.round(x) + left, Math.round(y) + top);
    else {
      const mirrored = baked.mirrored ?? keep(baked, "mirrored", mirror(baked));
      pen.drawImage(mirrored, Math.round(x) - left - baked.width, Math.round(y) + top);
    }
  }
}
