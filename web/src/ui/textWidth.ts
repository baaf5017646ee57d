import { signal } from "@preact/signals";

const PROBE_PX = 100;
/** Small type is set on whole pixels, which can make it this much wider. */
const HINTING = 1.04;

const canvas = document.createElement("canvas").getContext("2d");
const face = getComputedStyle(document.documentElement);
const widths = signal(new Map<string, number>());
document.fonts.addEventListener("loadingdone", () => {
  widths.value = new Map();
});

/** The width in ems of a text in the bold text face. It costs no layout, and its caller is redrawn when the face arrives. */
export function textWidth(text: string): number {
  let width = widths.value.get(text);
  if (width === undefined && canvas) {
    // Reading a style and setting a font are slow, so they are done for the first text only.
    if (widths.value.size === 0) canvas.font = `800 ${PROBE_PX}px ${face.getPropertyValue("--text")}`;
    width = (HINTING * canvas.measureText(text).width) / PROBE_PX;
    widths.value.set(text, width);
  }
  return width || 1;
}

/** The same on two lines, broken at the best space. */
export function twoLineWidth(text: string): number {
  const words = text.split(" ");
  const brokenAt = (at: number) =>
    Math.max(textWidth(words.slice(0, at).join(" ")), textWidth(words.slice(at).join(" ")));
  return Math.min(textWidth(text), ...words.slice(1).map((_, at) => brokenAt(at + 1)));
}
