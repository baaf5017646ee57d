import { type Piece, wash } from "../../../../platform/art/paper";
import { round } from "./contour";

export const SHADE = "#170f2e";
export const LAMP = "#ffc65c";
export const BRIGHT = "#fff3d6";

export const oval = (x: number, y: number, wide: number, high: number) =>
  `M${x - wide} ${y}a${wide} ${high} 0 1 1 ${2 * wide} 0a${wide} ${high} 0 1 1 ${-2 * wide} 0z`;

/** A pointed arch that stands on `x`, `y`. */
export const arch = (x: number, y: number, half: number, high: number) =>
  `M${x - half} ${y}v${half * 1.2 - high}q0 ${-half * 0.8} ${half} ${-half * 1.2}q${half} ${half * 0.4} ${half} ${half * 1.2}V${y}z`;

export const shadow = (d: string, opacity = 0.26): Piece => wash(SHADE, d, opacity);

/** What an upright thing throws on the ground, with the light at the upper left. */
export const footShadow = (half: number) => shadow(oval(4, -1, half + 3, half * 0.3 + 2));

/** Between two `#rrggbb` colours. */
export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  const blend = (at: number) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share);
  return `#${[1, 3, 5].map((at) => blend(at).toString(16).padStart(2, "0")).join("")}`;
}

export const darker = (colour: string, share = 0.25) => mix(colour, SHADE, share);
export const lighter = (colour: string, share = 0.25) => mix(colour, BRIGHT, share);

/** What each number of a path command is: a place, a length, or (`-`) neither. */
const OPERANDS: Record<string, string> = { H: "x", V: "y", A: "ll---xy", a: "ll---ll" };
const parsed = new Map<string, { letter: string; kinds: string; values: number[] }[]>();

/** A path moved and scaled in its own numbers, so that many can be joined into one piece. */
export function placed(d: string, x: number, y: number, size: number): string {
  const commands =
    parsed.get(d) ??
    (d.match(/[a-z][^a-z]*/gi) ?? []).map((command) => {
      const letter = command.charAt(0);
      const kinds = OPERANDS[letter] ?? (letter < "a" ? "xy" : "l");
      return { letter, kinds, values: (command.match(/-?(\d*\.\d+|\d+)/g) ?? []).map(Number) };
    });
  parsed.set(d, commands);
  let path = "";
  for (const { letter, kinds, values } of commands) {
    path += letter;
    values.forEach((value, i) => {
      const kind = kinds[i % kinds.length];
      path += ` ${kind === "-" ? value : round(value * size + (kind === "x" ? x : kind === "y" ? y : 0))}`;
    });
  }
  return path;
}
