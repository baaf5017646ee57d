import type { Prop } from "../props/prop";

export type Weather = "fireflies" | "leaves" | "mist" | "embers" | "rain" | "snow" | "dust" | "drips";

/** The paints and props of a place. Colours are `#rrggbb`, so that they can be mixed. A prop listed twice is twice as likely. */
export interface Theme {
  backdrop: string;
  weather: Weather;
  ground: [low: string, middle: string, high: string];
  /** The colour of low sun or moon, where there is one. */
  sky?: string;
  road: string;
  paved?: boolean;
  water: { shore: string; shallow: string; deep: string; bank: number; floats: Prop[]; glow?: string };
  stone: string;
  /** What grows or lies on top of the stone. */
  cover: string;
  /** `#` is masonry and not cliff, with this share of its battlements standing. */
  battlements?: number;
  /** The kind of cell that fills the margin. */
  beyond: "T" | "#" | "~";
  trees: Prop[];
  buildings: Prop[];
  /** For a `#` with no other beside it. */
  rocks: Prop[];
  /** What stands on cliffs and in the margin. */
  skyline: Prop[];
  flecks: Prop[];
  /** What grows or lies along the road's edges. */
  verge: Prop;
  /** What stands in the water near its shore. */
  shallows?: Prop[];
  /** What stands where a wall ends. */
  turret?: Prop;
}
