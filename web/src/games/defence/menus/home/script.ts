/** Who stands and walks where in the diorama. It is a loop of pictures, and no rule of the game. */

import { enemyFigure } from "../../art/enemies";
import type { Figure } from "../../art/figure";
import { heroFigure } from "../../art/heroes";
import { centre, type Point } from "../../art/maps/layout";
import { towerFigure } from "../../art/towers";
import { CELL } from "../../constants";
import type { Catalogue, CatalogueMap, RoadLine } from "../../protocol";
import type { Team } from "../team/teams";

/** An enemy enters at each beat, and each defender strikes once in it. */
export const BEAT_MS = 3200;
const BEATS = 10;
export const MARCH_MS = BEAT_MS * BEATS;
/** The share of the march at which the hero ends it. */
export const FALL = 0.96;
/** The share of the road at which that is. */
const HERO_AT = 0.72;
const TIERS = [
  [2, 0, 0],
  [4, 1, 0],
  [0, 3, 0],
];

type Segment = RoadLine["segments"][number];

export interface Defender {
  figure: Figure;
  at: Point;
  /** Where an enemy is when the blow lands, and how far into the beat that is, in ms. */
  target: Point;
  lands: number;
  missile: string | null;
}

export interface Script {
  /** The stretches of the march, each with the shares of it at which it begins and ends. */
  legs: { from: Point; to: Point; begins: number; ends: number }[];
  enemies: Figure[];
  defenders: Defender[];
}

const between = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

function legsOf(segments: Segment[]): Script["legs"] {
  const length = segments.reduce((sum, segment) => sum + segment[4], 0) * HERO_AT;
  let walked = 0;
  return segments.flatMap(([x, y, toX, toY, far]) => {
    const taken = Math.min(far, length - walked);
    if (taken <= 0) return [];
    const begins = (FALL * walked) / length;
    walked += taken;
    const from: Point = [x, y];
    return [{ from, to: between(from, [toX, toY], taken / far), begins, ends: (FALL * walked) / length }];
  });
}

function pointAt(legs: Script["legs"], share: number): Point {
  const leg = legs.find(({ ends }) => share <= ends + 1e-9);
  return leg ? between(leg.from, leg.to, (share - leg.begins) / (leg.ends - leg.begins)) : [0, 0];
}

export function scriptOf(catalogue: Catalogue, map: CatalogueMap, team: Team): Script {
  const legs = legsOf(map.roads.find(({ flying }) => !flying)?.segments ?? []);
  let free = map.buildable.map(centre);

  function post(figure: Figure, share: number, missile: string | null): Defender {
    const target = pointAt(legs, share);
    // Beside the road reads better than above or below it, as figures face sideways.
    const miss = ([x, y]: Point) =>
      Math.abs(Math.hypot(x - target[0], y - target[1]) - (missile ? 2 : 0) * CELL) +
      Math.abs(y - target[1]) / 4;
    const at = free.sort((a, b) => miss(a) - miss(b))[0] ?? target;
    free = free.filter(([x, y]) => Math.hypot(x - at[0], y - at[1]) > CELL);
    return { figure, at, target, lands: (share * MARCH_MS) % BEAT_MS, missile };
  }

  const hero = post(heroFigure(team.hero, [2, 1, 0]), FALL, null);
  const towers = catalogue.classes
    .filter(({ id }) => team.classes.includes(id))
    .map(({ id, attack }, index) =>
      post(
        towerFigure(id, TIERS[index % TIERS.length] ?? []),
        0.2 + index * 0.135,
        attack.reach === "missile" ? attack.look : null,
      ),
    );
  const met = new Set(map.waves.flat().map(([kind]) => kind));
  const walkers = catalogue.enemies.filter(
    ({ id, flying, rank }) => met.has(id) && !flying && rank !== "boss",
  );
  const enemies = Array.from({ length: BEATS }, (_, index) =>
    enemyFigure(walkers[index % walkers.length]?.id ?? ""),
  );
  return { legs, enemies, defenders: [hero, ...towers] };
}
