import katex from "katex";

/** With these a few letters can ask for endless work: macros of one's own, and a count of columns. */
const UNBOUNDED =
  /\\(?:[egx]?def|(?:future)?let|(?:new|renew|provide)command)(?![a-zA-Z])|\\begin(?!\s*\{(?:[bpvBV]?matrix|cases|aligned|array)\})/;
const LONGEST_MARKUP = 100_000;

/** Null for a formula that is faulty or too large. It can hold no link, picture or HTML of its own. */
export function markupOf(tex: string): string | null {
  if (UNBOUNDED.test(tex)) return null;
  try {
    const markup = katex.renderToString(tex, { trust: false, strict: "ignore", maxSize: 4, maxExpand: 200 });
    return markup.length > LONGEST_MARKUP ? null : markup;
  } catch {
    return null;
  }
}
