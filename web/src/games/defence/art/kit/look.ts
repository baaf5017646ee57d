import type { Drawing } from "../../../../platform/art/paper";
import type { Figure } from "../figure";
import type { GARMENTS } from "./garb";

/** What a puppet wears and holds. Strings are colours. */
export interface Look {
  garment: keyof typeof GARMENTS;
  coat: string;
  trim: string;
  strike: Figure["strike"];
  skin?: string;
  /** The body's width, where 1 is usual. */
  girth?: number;
  eyes?: string;
  hair?: Drawing;
  face?: Drawing;
  hat?: Drawing;
  brow?: Drawing;
  plume?: string;
  halo?: Drawing;
  armour?: string;
  shoulders?: string;
  gloves?: string;
  boots?: string;
  neck?: Drawing;
  badge?: Drawing;
  cloak?: string;
  wing?: Drawing;
  pack?: Drawing;
  banner?: Drawing;
  weapon?: Drawing;
  /** Sparks about the weapon. */
  gleam?: string;
  offhand?: Drawing;
  /** Held against the body, for the near hand to play. */
  instrument?: Drawing;
  /** Takes the place of the person. */
  beast?: Pick<Figure, "parts" | "height">;
  /** These two add up from tier to tier; anything else replaces what was there. */
  orbit?: Drawing[];
  props?: Drawing[];
}

/** A first look, and for each path what its tiers change, in order and under their ids. */
export interface Wardrobe {
  base: Look;
  paths: Record<string, Partial<Look>>[];
}

/** The deepest path is put on last, so it has the last word. */
export function dressed({ base, paths }: Wardrobe, tiers: readonly number[]): Look {
  const changes = paths
    .map((path, index) => Object.values(path).slice(0, tiers[index] ?? 0))
    .sort((one, other) => one.length - other.length)
    .flat();
  return Object.assign({}, base, ...changes, {
    orbit: changes.flatMap((change) => change.orbit ?? []),
    props: changes.flatMap((change) => change.props ?? []),
  });
}
