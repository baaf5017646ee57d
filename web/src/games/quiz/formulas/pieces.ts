export interface Piece {
  /** As it was written. */
  source: string;
  tex?: string;
}

/**
 * A formula's dollars hug it, and stand beside no digit outside it. That leaves "$5 or $10" and "5$/10$" as text.
 * `\$` is always a dollar.
 */
const FORMULA = /\\\$|\d\$|\$\$([^$]+)\$\$|\$(?!\s)((?:\\.|[^$\\\n])*(?:\\.|[^\s$\\]))\$(?!\d)/g;

/** A text, cut into plain runs and formulas. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  const plainUpTo = (end: number) => {
    if (end > done) pieces.push({ source: text.slice(done, end).replace(/\\\$/g, "$") });
  };
  for (const { 0: source, 1: large, 2: small, index } of text.matchAll(FORMULA)) {
    const tex = large ?? small;
    if (!tex) continue;
    plainUpTo(index);
    // One that stands alone need not keep to the height of a line.
    pieces.push({ source, tex: large || source === text ? `\\displaystyle ${tex}` : tex });
    done = index + source.length;
  }
  plainUpTo(text.length);
  return pieces;
}
