import { signal } from "@preact/signals";

const PROBE_PX = 100;
/** Small type is set on whole pixels, which can make it this much wider. */
const HINTING = 1.03;

const canvas = document.createElement("canvas").getContext("2d");
const face = getComputedStyle(document.documentElement);
const widths = signal(new Map<string, number>());
document.fonts.addEventListener("loadingdone", () => {
  widths.value = new Map();
});

function letterWidth(letter: string, known: Map<string, number>): number {
  if (!known.has(letter) && canvas) {
    if (known.size === 0) canvas.font = `800 ${PROBE_PX}px ${face.getPropertyValue("--text")}`;
    known.set(letter, canvas.measureText(letter).width / PROBE_PX);
  }
  return known.get(letter) ?? 1;
}

/**
 * About the width in ems of a text in the bold text face. Its caller is redrawn when the face arrives.
 * It adds up letters, since measuring 200 names whole would hold up a frame.
 */
export function textWidth(text: string): number {
  const known = widths.value;
  let width = 0;
  for (const letter of text) width += letterWidth(letter, known);
  return HINTING * width || 1;
}

/** The same on two lines, broken at the best space. */
export function twoLineWidth(text: string): number {
  const words = text.split(" ");
  const brokenAt = (at: number) =>
    Math.max(textWidth(words.slice(0, at).join(" ")), textWidth(words.slice(at).join(" ")));
  return Math.min(textWidth(text), ...words.slice(1).map((_, at) => brokenAt(at + 1)));
}
