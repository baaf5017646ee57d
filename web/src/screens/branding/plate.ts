import { contrast, type Rgb } from "./colours";

const PLATES = { light: [255, 255, 255], dark: [14, 13, 38] } as const;
const SAMPLES = 48;
const LEGIBLE = 2;

export type Plate = keyof typeof PLATES;

/** The plate on which more of these RGBA pixels stand out. Most logos are drawn for white, so it wins a near tie. */
export function plateUnder(pixels: ArrayLike<number>): Plate {
  const seen = { light: 0, dark: 0 };
  for (let at = 0; at < pixels.length; at += 4) {
    const colour = [pixels[at], pixels[at + 1], pixels[at + 2]] as Rgb;
    for (const plate of ["light", "dark"] as const)
      if (contrast(colour, PLATES[plate]) >= LEGIBLE) seen[plate] += pixels[at + 3] as number;
  }
  return seen.dark > 1.2 * seen.light ? "dark" : "light";
}

/** A picture with a ground of its own needs no plate, and is given none. */
export function plateFor(image: HTMLImageElement): Plate | "none" {
  const canvas = Object.assign(document.createElement("canvas"), { width: SAMPLES, height: SAMPLES });
  const context = canvas.getContext("2d");
  if (!context) return "light";
  context.drawImage(image, 0, 0, SAMPLES, SAMPLES);
  const { data } = context.getImageData(0, 0, SAMPLES, SAMPLES);
  return data.every((value, at) => at % 4 < 3 || value > 250) ? "none" : plateUnder(data);
}
