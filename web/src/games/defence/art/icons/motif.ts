import { line, type Piece, wash } from "../../../../platform/art/paper";
import { ink, white } from "../palette";

export { box, cut, disc, holes, line, star, wash } from "../../../../platform/art/paper";

/** Pieces, back to front. */
export type Shape = Piece[];

/** Lays a motif with its middle at `x`, `y`. A negative size mirrors it, and `turn` is clockwise, in degrees. */
export type Motif = (x?: number, y?: number, size?: number, turn?: number, paint?: string) => Shape;

const PEN = 1.4;

/** A motif is drawn round the origin, reaching about 20 each way, with one paint that a scene may change. */
export const motif =
  (usual: string, draw: (paint: string) => (Piece | Shape)[]): Motif =>
  (x = 0, y = 0, size = 1, turn = 0, paint = usual) => {
    const scale = Math.abs(size);
    const transform = `translate(${x} ${y}) rotate(${turn}) scale(${size} ${scale})`;
    // A small motif keeps most of its outline, or it would melt into its neighbours.
    const pen = (PEN / scale ** 0.7).toFixed(2);
    return draw(paint)
      .flat()
      .map((piece) => ({
        "stroke-width": pen,
        ...piece,
        transform: piece.transform ? `${transform} ${piece.transform}` : transform,
      }));
  };

/** Shade and shine are see-through, so that they suit any paint. */
export const shade = (d: string) => wash(ink, d, 0.26);
export const shine = (d: string) => wash(white, d, 0.55);
export const dark = (d: string) => wash(ink, d);
export const inked = (d: string, width = 1.4) => line(ink, d, width);

/** A thick line with an outline. */
export const rod = (paint: string, d: string, width = 3): Shape => [
  inked(d, width + 2.6),
  line(paint, d, width),
];

const copies = (transforms: string[], pieces: (Piece | Shape)[]): Shape =>
  pieces.flat().flatMap((piece) => transforms.map((transform) => ({ ...piece, transform })));

/** The pieces and their mirror images. */
export const paired = (...pieces: (Piece | Shape)[]) => copies(["scale(1 1)", "scale(-1 1)"], pieces);

/** The pieces, repeated round the origin. */
export const around = (count: number, ...pieces: (Piece | Shape)[]) =>
  copies(
    Array.from({ length: count }, (_, index) => `rotate(${(360 * index) / count})`),
    pieces,
  );

export const oval = (x: number, y: number, rx: number, ry: number) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0z`;

/** A star round the origin, with a point at the top. */
export function spiked(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const angle = (Math.PI * index) / points;
    const reach = index % 2 ? inner : outer;
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(-reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}
