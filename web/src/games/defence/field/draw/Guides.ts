import { computed } from "@preact/signals";
import { centre } from "../../art/maps/layout";
import { gold, turquoise } from "../../art/palette";
import { towerFigure } from "../../art/towers";
import { SIGNS } from "../../constants";
import type { Cell, Session } from "../../run/session";
import { heroCells, openCells, type Placing, towerAt } from "../input";
import { FOOT } from "../model/bodies";
import { among } from "../model/Floor";
import { turned } from "../model/orientation";

import type { World } from "../model/World";
import type { Stamp } from "../stage/Stamp";
import { plainSheet } from "../stamps/figures";
import * as marks from "../stamps/marks";
import { beacon } from "../stamps/seats";
import { DANGER, LIGHT, sight, thing } from "../stamps/shapes";
import { drawRange, drawRoutes } from "./roads";
import { sway, type View } from "./view";

const shown = (cell: Cell) => turned(centre(cell));

/** What is about to be placed: its picture, how far it will reach, and whether it can be paid for. */
interface Ghost {
  stamp: Stamp;
  drop: number;
  range: number;
  affordable: boolean;
}

/** What helps the player to choose: ranges, open cells, ghosts, and the way that enemies will come. */
export class Guides {
  private open: { key: unknown[]; cells: Cell[] | null } = { key: [], cells: null };
  private readonly aimed = computed(() => this.session.cursor.value ?? this.world.pointed.value);

  constructor(
    private readonly session: Session,
    private readonly world: World,
  ) {}

  /** Under the figures. */
  drawBelow(view: View): void {
    const { session, world } = this;
    const { painter } = view;
    const [tool, cell] = [this.placing(), this.aimed.value];
    const [run, next] = [session.state.run.peek(), session.state.next.peek()];
    const resting = run?.result === "playing" && run.wave === run.cleared && !world.enemies.size;
    if (next && resting) drawRoutes(view, next.flying);
    this.drawEyes(view);
    if (world.hero) painter.put(marks.footRing(turquoise), world.hero.x, world.hero.y + FOOT, 0.85, 0.75);
    if (tool) {
      for (const open of this.openTo(tool) ?? []) painter.put(marks.openCell, ...shown(open));
      const range = cell && this.ghostOf(tool)?.range;
      if (range) drawRange(view, shown(cell), range, this.allows(tool, cell) ? LIGHT : DANGER);
    } else {
      this.drawSelection(view);
      if (cell && among(session.sites, cell) && world.prediction.floor.holds(centre(cell)))
        painter.put(marks.openCell, ...shown(cell));
    }
    const goal = world.prediction.way[world.prediction.way.length - 1];
    if (goal) painter.put(marks.pennant, turned(goal)[0], turned(goal)[1] + FOOT);
  }

  drawAbove(view: View): void {
    const { painter } = view;
    const [tool, cell, pending] = [this.placing(), this.aimed.value, this.world.pending.peek()];
    if (pending && pending.tool.kind !== "walk") this.drawGhost(view, pending.tool, pending.at);
    else if (tool && cell) {
      const [[x, y], allowed] = [shown(cell), this.allows(tool, cell)];
      this.drawGhost(view, tool, cell);
      painter.put(marks.corners(allowed ? LIGHT : DANGER), x, y);
      painter.put(allowed ? marks.allowed : marks.barred, x + 18, y + 18);
    }
    const [chosen, suggested] = [this.session.selection.peek(), this.session.suggested.peek()];
    for (const lit of suggested.length && chosen?.kind === "cell" ? [chosen.at] : suggested)
      painter.put(beacon, ...shown(lit), 1, 1.08 + sway(view, 5) * 0.12);
    const cursor = this.session.cursor.peek();
    if (cursor) painter.put(marks.corners("#ffffff"), ...shown(cursor), 1, 1.15);
  }

  /** How far each Soul Eye sees, while that matters. */
  private drawEyes({ painter, world }: View): void {
    const { selection, state } = this.session;
    const chosen = selection.peek();
    const needed = world.enemies.size
      ? [...world.enemies.values()].some(({ kind, signs }) => kind.camouflaged || signs & SIGNS.hidden)
      : state.next.peek()?.camouflaged;
    for (const { id, tower, x, y } of world.units.values())
      if (tower?.eye && !tower.silenced && (needed || (chosen?.kind === "tower" && chosen.id === id)))
        painter.put(marks.gaze(tower.eye), x, y, 0.65);
  }

  private placing(): Placing | null {
    const tool = this.session.tool.peek();
    return tool?.kind === "walk" ? null : tool;
  }

  private openTo(tool: Placing): Cell[] | null {
    const key = [tool, this.world.prediction.floor, `${heroCells(this.session)}`];
    if (key.some((part, index) => part !== this.open.key[index]))
      this.open = { key, cells: openCells(this.session, tool) };
    return this.open.cells;
  }

  private allows(tool: Placing, cell: Cell): boolean {
    const open = this.openTo(tool);
    return (!open || among(open, cell)) && !!this.ghostOf(tool)?.affordable;
  }

  private ghostOf(tool: Placing): Ghost | undefined {
    const { state, catalogue } = this.session;
    if (tool.kind === "power") {
      const power = catalogue.powers.find(({ id }) => id === tool.power);
      const range = power && "radius" in power ? power.radius : 0;
      return { stamp: range ? sight(DANGER) : thing(tool.power), drop: 0, range, affordable: true };
    }
    const standing = (kind: string, tiers: number[], range: number, cost: number) => {
      const stamp = plainSheet(towerFigure(kind, tiers))(1).bare;
      return { stamp, drop: FOOT, range, affordable: cost <= state.gold.peek() };
    };
    if (tool.kind === "move") {
      const tower = state.towers.peek()[towerAt(this.session, tool.from) ?? ""];
      return tower && standing(tower.kind, tower.tiers, tower.attack.range, tower.move_cost);
    }
    const ware = state.me.peek()?.shop[tool.tower];
    return (
      ware && standing(tool.tower, [0, 0, 0], ware.range, ware.denial ? Number.POSITIVE_INFINITY : ware.cost)
    );
  }

  private drawGhost({ painter }: View, tool: Placing, cell: Cell): void {
    const [ghost, [x, y]] = [this.ghostOf(tool), shown(cell)];
    if (ghost) painter.put(ghost.stamp, x, y + ghost.drop, 0.75);
  }

  private drawSelection(view: View): void {
    const { session, world } = this;
    const [selection, preview] = [session.selection.peek(), session.previewRange.peek()];
    if (selection?.kind === "cell") {
      if (preview) drawRange(view, shown(selection.at), preview, LIGHT);
      view.painter.put(marks.openCell, ...shown(selection.at));
      view.painter.put(marks.corners(gold), ...shown(selection.at), 1, 1 + sway(view, 5) * 0.04);
    } else if (selection) {
      const unit = world.units.get(selection.id);
      const body = unit ?? world.enemies.get(selection.id);
      if (!body) return;
      if (unit && preview) view.painter.put(marks.reach(LIGHT)(unit.attack.range), unit.x, unit.y, 0.45);
      if (unit) drawRange(view, [unit.x, unit.y], preview ?? unit.attack.range, preview ? gold : LIGHT);
      view.painter.put(
        marks.footRing(gold),
        body.x,
        body.y + FOOT + (unit?.tower ? 3 : 0),
        1,
        unit?.tower ? 1.2 : 1,
      );
    }
  }
}
