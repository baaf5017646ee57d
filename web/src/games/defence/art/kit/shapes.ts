import { cut, type Drawing, line, moved, type Piece, wash } from "../../../../platform/art/paper";
import { ink, white } from "../palette";

export type Layer = Piece | Drawing | undefined | false;

const isPiece = (layer: Piece | Drawing): layer is Piece => typeof layer.d === "string";

/** Pieces and whole drawings, first to last, with no clash between their names. */
export const stack = (...layers: Layer[]): Drawing =>
  Object.fromEntries(
    layers.flatMap((layer) => (!layer ? [] : isPiece(layer) ? [layer] : Object.values(layer))).entries(),
  );

export const at = (layer: Layer, x: number, y: number, size = 1, turn = 0): Drawing =>
  moved(stack(layer), x, y, size, turn);

/** A negative factor mirrors it. */
export const widened = (layer: Layer, factor: number): Drawing =>
  stack(
    ...Object.values(stack(layer)).map((piece) => ({
      ...piece,
      transform: `scale(${factor} 1) ${piece.transform ?? ""}`,
    })),
  );

/** With its mirror image. */
export const pair = (...layers: Layer[]): Drawing => stack(widened(stack(...layers), -1), ...layers);

/** Copies turned evenly about the origin. */
export const wheel = (count: number, layer: Layer): Drawing =>
  stack(...Array.from({ length: count }, (_, index) => at(layer, 0, 0, 1, (index * 360) / count)));

export const oval = (x: number, y: number, rx: number, ry: number) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0z`;

export const shade = (d: string) => wash(ink, d, 0.22);

export const shine = (d: string) => wash(white, d, 0.45);

/** A small piece, which the usual pen would drown. */
export const fine = (fill: string, d: string): Piece => ({ ...cut(fill, d), "stroke-width": 0.8 });

/** A thick line with an outline. */
export const rod = (colour: string, d: string, width = 2): Drawing =>
  stack(line(ink, d, width + 2), line(colour, d, width));
