import { backdrop, MARGIN, mapDrawing } from "../../art/maps";
import { paint } from "../../art/paint";
import { CELL } from "../../constants";
import type { CatalogueMap } from "../../protocol";

/** The menus show the half of the margin that has not yet faded. */
export const BORDER = MARGIN / 2;

/** In the map's pixels, with its border. */
export const extentOf = ({ rows }: CatalogueMap) => ({
  width: (rows[0]?.length ?? 0) * CELL + 2 * BORDER,
  height: rows.length * CELL + 2 * BORDER,
});

export function paintMap(canvas: HTMLCanvasElement, map: CatalogueMap, scale: number): void {
  const { width, height } = extentOf(map);
  canvas.width = width * scale;
  canvas.height = height * scale;
  const context = canvas.getContext("2d");
  if (!context) return;
  context.fillStyle = backdrop(map.id);
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(scale, scale);
  context.translate(BORDER, BORDER);
  paint(context, mapDrawing(map));
}
