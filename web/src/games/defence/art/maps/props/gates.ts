import { box, disc, line, star, wash } from "../../../../../platform/art/paper";
import { arch, darker, LAMP, lighter, oval, shadow } from "../shapes";
import type { Prop } from "./prop";

export const DANGER = "#e0304a";
const PORTAL = "#7ff0ff";

/** Where enemies come from: a fanged mouth with eyes in it, between crimson rags. */
export const lair = (stone: string): Prop => ({
  drawing: {
    shadow: shadow(oval(3, -1, 36, 7)),
    rock: wash(darker(stone, 0.55), "M-32 2L-31-26-25-34-22-50-10-54-2-63 10-56 21-52 25-36 31-28 33 2z"),
    facets: wash(
      darker(stone, 0.25),
      "M-32 2L-31-26-25-34-21-24-23 2zM-24-37L-22-50-10-54-8-48-18-39zM-8-55L-2-63 10-56 5-49-4-49zM12-54L21-52 24-38 18-40 9-48z",
    ),
    rim: wash(DANGER, arch(0, 2, 20, 49)),
    mouth: wash("#12081c", arch(0, 2, 17.5, 46)),
    fangs: wash("#e9dcc6", "M-15-31l5-6 0 12zM15-31l-5-6 0 12zM-7-40l4-3-1 8zM7-40l-4-3 1 8z"),
    eyes: wash("#ff5a5a", "M-10-20l8 3q-6 4-8-3zM10-20l-8 3q6 4 8-3z"),
    rags: wash(DANGER, `M-30-30h8v22l-4-5-4 5zM22-30h8v22l-4-5-4 5z${star(0, -55, 6)}`),
  },
  light: { x: 0, y: -18, radius: 58, colour: DANGER },
});

/** What is defended: a tiled gate with the lamps of home behind it. */
export const homeGate: Prop = {
  drawing: {
    shadow: shadow(oval(3, 0, 36, 7)),
    towers: wash("#cfae86", box(-32, -42, 14, 44) + box(18, -42, 14, 44)),
    towerSides: shadow(box(-22, -42, 4, 44) + box(28, -42, 4, 44), 0.2),
    cones: wash("#2fa8a6", "M-35-41L-25-60-15-41zM15-41L25-60 35-41z"),
    coneSides: shadow("M-25-60L-15-41H-24zM25-60L35-41H26z", 0.22),
    portal: wash("#f3dfb8", "M-19 2V-55h6v3h4v-3h6l3-5 3 5h6v3h4v-3h6V2z"),
    tiles: wash("#2fa8a6", arch(0, 2, 17, 48)),
    reveal: wash("#8a4a2c", arch(0, 2, 14.5, 44)),
    light: wash("#ffb648", arch(0, 2, 12, 40)),
    heart: wash("#ffeeb0", arch(0, 2, 7.5, 29)),
    doors: wash("#6a3a26", "M-13 2V-27l5 4V-1zM13 2V-27l-5 4V-1z"),
    cages: wash("#3a2626", "M-30-28l5-5 5 5-1 12h-8zM20-28l5-5 5 5-1 12h-8z"),
    lamps: wash(lighter(LAMP, 0.3), box(-28, -27, 6, 9) + box(22, -27, 6, 9)),
  },
  light: { x: 0, y: -18, radius: 84, colour: LAMP },
};

const ring = (radius: number, count: number, mark: (x: number, y: number) => string) =>
  Array.from({ length: count }, (_, i) => {
    const turn = (2 * Math.PI * i) / count;
    return mark(Math.round(radius * Math.cos(turn)), Math.round(radius * Math.sin(turn)));
  }).join("");

/** Lies flat, round the origin. */
export const teleporter: Prop = {
  drawing: {
    shadow: shadow(disc(2, 3, 27), 0.35),
    kerb: wash("#c9bfe6", disc(0, 0, 26)),
    runes: wash(
      "#5a3fb0",
      ring(23, 10, (x, y) => star(x, y, 3)),
    ),
    well: wash("#3a1f8a", disc(0, 0, 20)),
    whirl: wash("#9a63e0", "M0 0C-16 4-20-12-4-19C-12-10-8-2 0 0zM0 0C16-4 20 12 4 19C12 10 8 2 0 0z"),
    wisps: wash(PORTAL, "M0 0C-4-16 12-20 19-4C10-12 2-8 0 0zM0 0C4 16-12 20-19 4C-10 12-2 8 0 0z"),
    eye: wash("#ffffff", star(0, 0, 7)),
  },
  light: { x: 0, y: 0, radius: 76, colour: PORTAL },
};

/** The Seljuk star, inlaid round a gate that stands inside the map. */
export const seal: Prop = {
  drawing: {
    bed: shadow(disc(0, 0, 68), 0.3),
    rings: line("#f2cd72", disc(0, 0, 68) + disc(0, 0, 56), 2),
    star: line("#f2cd72", `${box(-39, -39, 78, 78)}M0-55L55 0 0 55-55 0z`, 1.6),
    signs: wash(
      "#ffe9a8",
      ring(62, 24, (x, y) => star(x, y, 3.6)),
    ),
  },
};
