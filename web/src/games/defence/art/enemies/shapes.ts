import { cut, type Drawing, disc, line, type Piece, star, wash } from "../../../../platform/art/paper";
import { type Figure, type Joint, OUTLINE, type Part, part } from "../figure";
import { bone, flame, gold, ink, white } from "../palette";

/** Named pieces, or groups of them, back to front. */
export interface Shape {
  [name: string]: Piece | Shape;
}

const isPiece = (item: Piece | Shape): item is Piece => typeof item.d === "string";

export const flat = (shape: Shape): Drawing =>
  Object.fromEntries(
    Object.entries(shape).flatMap(([name, item]) =>
      isPiece(item)
        ? [[name, item]]
        : Object.entries(flat(item)).map(([inner, piece]) => [`${name} ${inner}`, piece]),
    ),
  );

/** Places a shape. Unlike `moved`, it keeps the outline as thick as it was. */
export const at = (shape: Shape, x: number, y: number, size = 1, turn = 0): Drawing =>
  Object.fromEntries(
    Object.entries(flat(shape)).map(([name, piece]) => [
      name,
      {
        ...piece,
        ...(piece.stroke ? {} : { "stroke-width": Number(piece["stroke-width"] ?? OUTLINE) / size }),
        transform: `translate(${x} ${y}) rotate(${turn}) scale(${size}) ${piece.transform ?? ""}`,
      },
    ]),
  );

/** A six-digit hex colour in shadow: darker, and a little bluer. */
export const shade = (colour: string): string =>
  `#${[0.68, 0.64, 0.76]
    .map((kept, index) => Math.round(Number.parseInt(colour.slice(1 + index * 2, 3 + index * 2), 16) * kept))
    .map((channel) => channel.toString(16).padStart(2, "0"))
    .join("")}`;

/** Two tones: the lit one is the same shape, shrunk towards a point inside it. */
export const solid = (colour: string, d: string, x: number, y: number): Shape => ({
  shadow: { ...cut(shade(colour), d), "stroke-width": 1.5 },
  light: { ...wash(colour, d), transform: `translate(${x} ${y}) scale(.8) translate(${-x} ${-y})` },
});

export const ball = (colour: string, x: number, y: number, r: number): Shape =>
  solid(colour, disc(x, y, r), x + r * 0.2, y - r * 0.55);

export const tube = (colour: string, d: string, width: number): Shape => ({
  edge: line(ink, d, width + 2.1),
  core: line(colour, d, width),
});

/** An eye under a frown that falls to the right. */
export const eye = (colour: string, x: number, y: number, size = 1): Shape =>
  at(
    {
      ball: { ...cut(colour, "M-2.8-2.2L2.8-.4Q2.4 2.6-.4 2.5Q-3.4 2-2.8-2.2z"), "stroke-width": 0.8 },
      pupil: wash(ink, disc(0.6, 0.5, 1)),
      brow: line(ink, "M-3.2-2.5L3-.5", 1.2),
    },
    x,
    y,
    size,
  );

/** Both eyes of a head that is centred on the origin. */
export const glare = (colour: string): Shape => ({
  near: eye(colour, 0.5, -1.5),
  far: Object.fromEntries(
    Object.entries(flat(eye(colour, -6.8, -1.5, 0.8))).map(([name, piece]) => [
      name,
      { ...piece, transform: `scale(-1 1) ${piece.transform}` },
    ]),
  ),
});

export const roundEye = (x: number, y: number, r: number, colour = white): Shape => ({
  ball: { ...cut(colour, disc(x, y, r)), "stroke-width": 0.9 },
  pupil: wash(ink, disc(x + r * 0.25, y, r * 0.42)),
});

export const teeth = (d: string): Piece => ({ ...cut(bone, d), "stroke-width": 0.7 });

export const grin: Shape = {
  mouth: wash(ink, "M-3 2.5Q3 5 8.5 2.5Q7 7.5 3 7.5T-3 2.5z"),
  fangs: wash(white, "M-1.2 3.3l1.4 3 1.4-2.4zM4.2 3.9l1.4 2.4 1.4-3z"),
};

/** It rises from the origin. */
export const fire = (outer = flame, inner = gold): Shape => ({
  tongues: cut(outer, "M0 0Q-7-1-5-9l2 2Q-3-12 1-15Q1-10 3-8l2-2Q8-1 0 0z"),
  heart: wash(inner, "M0-1Q-4-2 0-9Q5-2 0-1z"),
});

/** The mark of those whom magic hurts little. */
export const ward: Shape = {
  seal: {
    ...cut("#b57bff", "M0-5l1.5 1.5h2v2L5 0L3.5 1.5v2h-2L0 5l-1.5-1.5h-2v-2L-5 0l1.5-1.5v-2h2z"),
    "stroke-width": 0.8,
  },
  light: wash(white, star(0, 0, 3.2)),
};

export const piece = (joint: Joint, x: number, y: number, shape: Shape): Part =>
  part(joint, x, y, flat(shape));

/** The parts are drawn at a handy size; `height` and `box` are as the figure stands on the map. */
export interface Stance extends Omit<Figure, "parts"> {
  size: number;
}

export const puppet = ({ size, ...stance }: Stance, parts: Part[]): Figure => ({
  ...stance,
  parts: parts.map(({ joint, pivot: [x, y], drawing }) =>
    part(joint, x * size, y * size, at(drawing, 0, 0, size)),
  ),
});
