import type { ComponentChildren } from "preact";

/** The attributes of one SVG path. */
export type Piece = { d: string } & Record<string, string | number>;

/** Pieces of paper laid one over another, first to last. Their names are only for the reader. */
export type Drawing = Record<string, Piece>;

/** A piece that takes the outline of whatever it is part of. */
export const cut = (fill: string, d: string): Piece => ({ d, fill });

/** A piece with no outline, such as a shadow or a light. */
export const wash = (fill: string, d: string, opacity = 1): Piece => ({ d, fill, opacity, stroke: "none" });

export const line = (stroke: string, d: string, width = 2.5): Piece => ({
  d,
  stroke,
  fill: "none",
  "stroke-width": width,
});

/** A row of punched holes, the way a shadow puppet lets the lamp through. */
export const holes = (stroke: string, d: string, size = 4, gap = size * 2): Piece => ({
  ...line(stroke, d, size),
  "stroke-dasharray": `0 ${gap}`,
});

export const mirrored = (piece: Piece): Piece => ({ ...piece, transform: "scale(-1 1)" });

/** A drawing to spread into another, with its origin at `x`, `y`. */
export const moved = (drawing: Drawing, x: number, y: number, size = 1, turn = 0): Drawing =>
  Object.fromEntries(
    Object.entries(drawing).map(([name, piece]) => [
      `${name} at ${x} ${y}`,
      { ...piece, transform: `translate(${x} ${y}) rotate(${turn}) scale(${size}) ${piece.transform ?? ""}` },
    ]),
  );

export const box = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

export const star = (x: number, y: number, r: number) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;

/** Light, cut as three rings so that it needs neither gradient nor filter. */
export const halo = (fill: string, x: number, y: number, r: number, opacity = 0.12): Drawing => ({
  outerLight: wash(fill, disc(x, y, r), opacity),
  middleLight: wash(fill, disc(x, y, r * 0.75), opacity),
  innerLight: wash(fill, disc(x, y, r * 0.5), opacity),
});

export interface Place {
  x?: number;
  y?: number;
  size?: number;
  turn?: number;
  flip?: boolean;
}

/** Lays a drawing, and anything over it, with its origin at the place. */
export function Paper(props: Place & { of?: Drawing; children?: ComponentChildren }) {
  const { x = 0, y = 0, size = 1, turn = 0, flip, of = {}, children } = props;
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${flip ? -size : size} ${size})`}>
      {Object.entries(of).map(([name, piece]) => (
        <path key={name} {...piece} />
      ))}
      {children}
    </g>
  );
}
