import type { Drawing } from "../../../platform/art/paper";
import { OUTLINE } from "./figure";
import { ink } from "./palette";

const colours = new Map<string, string>();
let scratch: SVGGElement | undefined;

/** A canvas knows no `var()`. */
export function colourOf(paint: string): string {
  const token = /^var\((.+)\)$/.exec(paint)?.[1];
  if (!token) return paint;
  const colour =
    colours.get(token) ?? getComputedStyle(document.documentElement).getPropertyValue(token).trim();
  colours.set(token, colour);
  return colour;
}

function transform(context: CanvasRenderingContext2D, text: string): void {
  scratch ??= document.createElementNS("http://www.w3.org/2000/svg", "g");
  scratch.setAttribute("transform", text);
  const matrix = scratch.transform.baseVal.consolidate()?.matrix;
  if (matrix) context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
}

/** Paints a drawing on a canvas as `Paper` would show it in a page. */
export function paint(context: CanvasRenderingContext2D, drawing: Drawing): void {
  for (const piece of Object.values(drawing)) {
    const { d, fill = "none", stroke = ink, opacity = 1 } = piece;
    const path = new Path2D(d);
    context.save();
    if (piece.transform) transform(context, `${piece.transform}`);
    context.globalAlpha *= Number(opacity);
    if (fill !== "none") {
      context.fillStyle = colourOf(`${fill}`);
      context.fill(path, piece["fill-rule"] === "evenodd" ? "evenodd" : "nonzero");
    }
    if (stroke !== "none") {
      context.strokeStyle = colourOf(`${stroke}`);
      context.lineWidth = Number(piece["stroke-width"] ?? OUTLINE);
      context.lineCap = context.lineJoin = "round";
      if (piece["stroke-dasharray"])
        context.setLineDash(`${piece["stroke-dasharray"]}`.split(" ").map(Number));
      context.stroke(path);
    }
    context.restore();
  }
}
