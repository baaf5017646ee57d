/** The tokens of ui/tokens.css, as paints. */
export const ink = "var(--ink)";
export const night = "var(--night)";
export const dusk = "var(--dusk)";
export const hill = "var(--hill)";
export const haze = "var(--haze)";
export const mist = "var(--mist)";
export const amber = "var(--amber)";
export const glow = "var(--glow)";
export const ember = "var(--ember)";
export const rose = "var(--rose)";
export const plum = "var(--plum)";
export const parchment = "var(--parchment)";
export const sand = "var(--sand)";
export const earth = "var(--earth)";
export const sage = "var(--sage)";
export const crimson = "var(--crimson)";
export const white = "var(--white)";

/** Layers of landscape, which take their colour from the sky over them (skies.css). */
export const far = "var(--art-far)";
export const middle = "var(--art-middle)";
export const near = "var(--art-near)";
export const lamplight = "var(--art-lamplight)";
