import { creatureFigure } from "../../art/creatures";
import { heroFigure } from "../../art/heroes";
import { centre, type Point } from "../../art/maps/layout";
import { towerFigure } from "../../art/towers";
import type { HeroView, MinionView, TowerView } from "../../protocol";
import { Unit } from "./bodies";
import { same, towards } from "./Floor";
import { turned } from "./orientation";

import type { Change } from "./watcher";

type Changes<View> = Record<string, View | null> | undefined;

/** How long a unit keeps facing its target, in seconds. */
const ATTENTION = 0.45;

const books = (tower: TowerView) => Object.values(tower.books).reduce((sum, count) => sum + count, 0);

/** The towers, heroes and minions, by id. */
export class Units extends Map<number, Unit> {
  constructor(private readonly tell: (unit: Unit, change: Change) => void) {
    super();
  }

  get heroes(): Unit[] {
    return [...this.values()].filter((unit) => unit.isHero);
  }

  /** The seat that a unit works for. */
  ownerOf(id: number): number | undefined {
    return this.get(this.get(id)?.master || id)?.player ?? undefined;
  }

  takeTowers(changes: Changes<TowerView>): void {
    this.patch(changes, "sold", (id, view, known) => {
      const figure = towerFigure(view.kind, view.tiers);
      const unit = known ?? new Unit(id, figure, view.kind, view.attack);
      const before = unit.tower;
      const bettered = unit.figure !== figure || (before && books(before) !== books(view));
      const moved = before && !same(before.at, view.at);
      if (moved) this.tell(unit, "dismissed");
      [unit.tower, unit.figure, unit.at] = [view, figure, centre(view.at)];
      [unit.x, unit.y] = turned(unit.at);
      if (!known || moved || bettered) this.tell(unit, moved ? "moved" : known ? "upgraded" : "built");
      return unit;
    });
  }

  takeHeroes(changes: Changes<HeroView>): void {
    this.patch(changes, "dismissed", (id, view, known) => {
      const figure = heroFigure(view.kind, view.talents);
      const unit = known ?? new Unit(id, figure, view.kind, view.attack);
      if (unit.figure !== figure) this.tell(unit, "upgraded");
      unit.figure = figure;
      return unit;
    });
  }

  takeMinions(changes: Changes<MinionView>): void {
    this.patch(changes, "dismissed", (id, view, known) => {
      const unit = known ?? new Unit(id, creatureFigure(view.kind), view.kind, view.attack);
      unit.master = view.master;
      return unit;
    });
  }

  /** The first place that is told of a walker is where it appears. */
  send(id: number, [x, y]: Point, ticks: number): void {
    const unit = this.get(id);
    if (!unit) return;
    // A pack runs to one point, and would look like one beast.
    const aside = unit.master ? 7 : 0;
    const to: Point = [x + Math.cos(id * 2.4) * aside, y + Math.sin(id * 2.4) * aside];
    if (!unit.goal) {
      unit.at = to;
      [unit.x, unit.y] = turned(to);
      this.tell(unit, "summoned");
    }
    // A hero is steered from afar in uneven steps, which a longer glide evens out.
    [unit.goal, unit.eta] = [to, unit.isHero ? 2 * ticks : ticks];
  }

  advance(ticks: number, time: number): void {
    for (const unit of this.values()) {
      if (unit.goal && unit.eta > 0) {
        unit.at = towards(unit.at, unit.goal, Math.min(1, ticks / unit.eta));
        unit.eta -= ticks;
      }
      const [x, y] = turned(unit.at);
      const far = unit.tower ? 0 : Math.hypot(x - unit.x, y - unit.y);
      if (Math.abs(x - unit.x) > far * 0.3 && time - unit.struckAt > ATTENTION)
        unit.facing = Math.sign(x - unit.x);
      unit.moving = far > 0.01;
      unit.stride += far;
      unit.x = x;
      unit.y = y;
    }
  }

  private patch<View extends TowerView | HeroView | MinionView>(
    changes: Changes<View>,
    leaving: Change,
    update: (id: number, view: View, known: Unit | undefined) => Unit,
  ): void {
    for (const [key, view] of Object.entries(changes ?? {})) {
      const id = Number(key);
      const known = this.get(id);
      if (view) {
        const unit = update(id, view, known);
        unit.attack = view.attack;
        if ("player" in view) unit.player = view.player;
        this.set(id, unit);
      } else if (known) {
        known.gone = true;
        this.delete(id);
        this.tell(known, leaving);
      }
    }
  }
}
