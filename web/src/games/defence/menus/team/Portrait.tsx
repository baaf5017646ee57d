import { useMemo } from "preact/hooks";
import { heroFigure } from "../../art/heroes";
import { Picture } from "../../art/Picture";
import { posed } from "../../art/pose";
import { towerFigure } from "../../art/towers";
import { className, heroName } from "../../texts";
import type { Member } from "./teams";

/** One box for all, so that they stand on one line at their true sizes. */
const BOX: [number, number, number, number] = [-32, -56, 64, 66];

export const nameOf = ({ kind, id }: Member) => (kind === "hero" ? heroName(id) : className(id));

export const figureOf = ({ kind, id }: Member, steps = [0, 0, 0]) =>
  kind === "hero" ? heroFigure(id, steps) : towerFigure(id, steps);

export function Portrait({ of }: { of: Member }) {
  const figure = figureOf(of);
  return useMemo(() => <Picture of={posed(figure, "idle", 0)} box={BOX} class="menus-portrait" />, [figure]);
}
