import type { Drawing } from "../../../../platform/art/paper";
import { gold, ink } from "../palette";
import { around, cut, disc, line, type Shape, spiked, wash } from "./motif";

/** A tile's ground, dark enough for any motif to stand out, and the colour of its ornament. */
const GLAZES = {
  red: ["#5c1224", "#f2545b"],
  fire: ["#692010", "#ff9040"],
  gold: ["#59340f", "#ffc94d"],
  brown: ["#4f3122", "#d9a066"],
  venom: ["#243d14", "#a9d940"],
  green: ["#17503a", "#5fd08a"],
  teal: ["#0f4c57", "#3fd0c8"],
  ice: ["#1b5283", "#8fd8f8"],
  blue: ["#1f3188", "#6b93ff"],
  violet: ["#44208a", "#b184ff"],
  rose: ["#6d1d5a", "#f583c4"],
  slate: ["#353b58", "#a3aed0"],
} as const;

export type Glaze = keyof typeof GLAZES;

/** A picture's motifs, back to front. */
export type Scene = Shape[];

/** The four steps of a tower's path or a hero's branch, by their ids, in the content's order. */
export interface Track {
  glaze: Glaze;
  steps: Record<string, Scene>;
}

export const track = (glaze: Glaze, steps: Track["steps"]): Track => ({ glaze, steps });

/** Pictures by id, each drawn only when asked for. */
export type Catalogue = Record<string, () => Drawing>;

const square = (half: number, r: number) => {
  const side = 2 * (half - r);
  return `M${r - half} ${-half}h${side}q${r} 0 ${r} ${r}v${side}q0 ${r} ${-r} ${r}h${-side}q${-r} 0 ${-r} ${-r}v${-side}q0 ${-r} ${r} ${-r}z`;
};

const faint = (colour: string, d: string, width: number, opacity: number) => ({
  ...line(colour, d, width),
  opacity,
});

/** From a plain tile to a legendary one. */
const ORNAMENTS: ((colour: string) => Shape)[] = [
  (colour) => [wash(colour, disc(0, 0, 25), 0.2)],
  (colour) => [
    wash(colour, "M0-29Q9-29 12-12 29-9 29 0T12 12Q9 29 0 29T-12 12Q-29 9-29 0T-12-12Q-9-29 0-29z", 0.14),
    wash(colour, disc(0, 0, 22), 0.16),
    faint(colour, square(29, 6), 1.4, 0.75),
  ],
  (colour) => [
    wash(colour, spiked(8, 29, 22), 0.26),
    wash(colour, disc(0, 0, 17), 0.16),
    ...around(4, wash(colour, "M-29-17v-12h12q-2 10-12 12z", 0.8)),
    line(colour, square(29.2, 6), 2.4),
  ],
  (colour) => [
    wash(ink, square(30, 7), 0.4),
    ...around(4, wash(colour, "M0 0-5-29H5zM0 0 14-29H26zM0 0 29-26V-14z", 0.3)),
    wash(colour, disc(0, 0, 21), 0.16),
    line(ink, square(28.6, 6), 4.8),
    line(gold, square(29, 6), 3.2),
    ...around(4, cut(gold, "M-31-31h13q-1 5-6 7-2 5-7 6z"), cut(colour, disc(-26.5, -26.5, 2.3))),
  ],
];

/** A scene with no tile under it. */
export const bare = (scene: Scene): Drawing => Object.fromEntries(scene.flat().entries());

/** A scene on a tile whose `rank` runs from 0 to 3. */
export function tiled(glaze: Glaze, rank: number, scene: Scene): Drawing {
  const [ground, colour] = GLAZES[glaze];
  return bare([[cut(ground, square(31, 8))], ORNAMENTS[rank]?.(colour) ?? [], ...scene]);
}
