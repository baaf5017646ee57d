/**
 * A brand's colours, as tokens. Each of the house's tokens takes the brand's hue and keeps its own luminance,
 * so every contrast on every screen stays as it was designed, and a night stays as dark.
 */

export type Rgb = readonly [number, number, number];

/** As in tokens.css. */
export const GROUNDS = {
  ink: [14, 13, 38],
  night: [23, 21, 56],
  "night-raised": [29, 27, 69],
  dusk: [36, 34, 83],
  hill: [53, 50, 122],
  haze: [111, 107, 184],
  "haze-pale": [152, 148, 204],
  mist: [189, 185, 230],
} as const;
export const LIGHTS = { amber: [246, 180, 75], glow: [255, 223, 156] } as const;

const [BLACK, WHITE] = [[0, 0, 0] as const, [255, 255, 255] as const];
/** The rest stays indigo, which keeps a yellow from turning to mud and the panels akin to the village. */
const GROUND_SHARE = 0.72;
/** Of text on white paper, at 7 to 1. */
const PRINT_LUMINANCE = 0.1;

const each = (make: (channel: 0 | 1 | 2) => number): Rgb => [make(0), make(1), make(2)];
const linear = (byte: number) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
const encoded = (light: number) =>
  light <= 0.0031308 ? light * 3294.6 : 255 * (1.055 * light ** (1 / 2.4) - 0.055);
const weighed = ([red, green, blue]: Rgb) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;
const lightOf = (colour: Rgb) => each((channel) => linear(colour[channel]));

export const luminance = (colour: Rgb) => weighed(lightOf(colour));

export function contrast(one: Rgb, other: Rgb): number {
  const [first, second] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(first / second, second / first);
}

export const parsed = (hex: string) => each((channel) => Number.parseInt(hex.substr(1 + 2 * channel, 2), 16));

/** The colour's hue at that luminance, as light: dimmed or brightened, and paled once it can get no brighter. */
function atLuminance(colour: Rgb, wanted: number): Rgb {
  const light = lightOf(Math.max(...colour) > 0 ? colour : WHITE);
  const gain = Math.min(wanted / weighed(light), 1 / Math.max(...light));
  const full = each((channel) => gain * light[channel]);
  return weighed(full) < wanted ? paled(full, wanted) : full;
}

/** Mixed with white as paint is. Adding white light would turn an orange pink. */
function paled(light: Rgb, wanted: number): Rgb {
  const mixed = (white: number) =>
    each((channel) => linear(encoded(light[channel]) * (1 - white) + 255 * white));
  let white = 0;
  for (let step = 0.5; step > 1e-5; step /= 2) if (weighed(mixed(white + step)) <= wanted) white += step;
  return mixed(white);
}

/** Darks round down and lights up, so that rounding takes no contrast away. */
function bytes(light: Rgb): Rgb {
  const round = weighed(light) < 0.1 ? Math.floor : Math.ceil;
  return each((channel) => Math.min(255, round(encoded(light[channel]))));
}

function tinted(token: Rgb, colour: Rgb, share: number): Rgb {
  const [own, brand] = [lightOf(token), atLuminance(colour, luminance(token))];
  return bytes(each((channel) => share * brand[channel] + (1 - share) * own[channel]));
}

/** One of the two always reaches 4.5 to 1. */
const textOn = (ground: Rgb) => (contrast(ground, WHITE) >= contrast(ground, BLACK) ? WHITE : BLACK);

const onPaper = (colour: Rgb) =>
  luminance(colour) <= PRINT_LUMINANCE ? colour : bytes(atLuminance(colour, PRINT_LUMINANCE));

/** By token. Only `brand` and `accent` are the very colours chosen, and each has its colour for text. */
export function tokensOf(chosen: { colour: string | null; accent: string | null }): Record<string, Rgb> {
  const tokens: Record<string, Rgb> = {};
  for (const [name, hex, house, share] of [
    ["brand", chosen.colour, GROUNDS, GROUND_SHARE],
    ["accent", chosen.accent, LIGHTS, 1],
  ] as const) {
    if (!hex) continue;
    const colour = parsed(hex);
    for (const [token, own] of Object.entries(house)) tokens[token] = tinted(own, colour, share);
    tokens[name] = colour;
    tokens[`on-${name}`] = textOn(colour);
    tokens[`${name}-on-paper`] = onPaper(colour);
  }
  return tokens;
}
