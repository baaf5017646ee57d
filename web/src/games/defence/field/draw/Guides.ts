import { computed } from "@preact/signals";
import { centre, type Point } from "../../art/maps/layout";
import { gold, turquoise } from "../../art/palette";
import { towerFigure } from "../../art/towers";
import type { Cell, Session } from "../../run/session";
import { openCells, type Placing, towerAt } from "../input";
import { FOOT } from "../model/bodies";
import { among, cellOf } from "../model/Floor";
import { transposed, turned } from "../model/orientation";
import { newSpot } from "../model/Road";
import type { World } from "../model/World";
import type { Stamp } from "../stage/Stamp";
import { plainSheet } from "../stamps/figures";
import * as marks from "../stamps/marks";
import { chevron, DANGER, LIGHT, sheet, sight, thing } from "../stamps/shapes";
import { sway, type View } from "./view";

const ROAD_WIDTH = 36;
const SIGNPOST_GAP = 64;
const spot = newSpot();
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
    this.drawRoutes(view);
    if (world.hero) painter.put(marks.footRing(turquoise), world.hero.x, world.hero.y + FOOT, 0.85, 0.75);
    if (tool) {
      for (const open of this.openTo(tool) ?? []) painter.put(marks.openCell, ...shown(open));
      const range = cell && this.ghostOf(tool)?.range;
      if (range) this.drawRange(view, shown(cell), range, this.allows(tool, cell) ? LIGHT : DANGER);
    } else {
      this.drawSelection(view);
      if (cell && among(session.map.buildable, cell)) painter.put(marks.openCell, ...shown(cell));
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
    const cursor = this.session.cursor.peek();
    if (cursor) painter.put(marks.corners("#ffffff"), ...shown(cursor), 1, 1.15);
  }

  private placing(): Placing | null {
    const tool = this.session.tool.peek();
    return tool?.kind === "walk" ? null : tool;
  }

  private openTo(tool: Placing): Cell[] | null {
    const { floor, at } = this.world.prediction;
    const key = [tool, floor, `${cellOf(at)}`];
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
      if (preview) this.drawRange(view, shown(selection.at), preview, LIGHT);
      view.painter.put(marks.openCell, ...shown(selection.at));
      view.painter.put(marks.corners(gold), ...shown(selection.at), 1, 1 + sway(view, 5) * 0.04);
    } else if (selection) {
      const unit = world.units.get(selection.id);
      const body = unit ?? world.enemies.get(selection.id);
      if (!body) return;
      if (unit && preview) view.painter.put(marks.reach(LIGHT)(unit.attack.range), unit.x, unit.y, 0.45);
      if (unit) this.drawRange(view, [unit.x, unit.y], preview ?? unit.attack.range, preview ? gold : LIGHT);
      view.painter.put(
        marks.footRing(gold),
        body.x,
        body.y + FOOT + (unit?.tower ? 3 : 0),
        1,
        unit?.tower ? 1.2 : 1,
      );
    }
  }

  /** The circle, and the road inside it. */
  private drawRange({ painter }: View, at: Point, radius: number, colour: string): void {
    painter.put(marks.reach(colour)(radius), ...at);
    const [centreX, centreY] = turned(at);
    const half = ROAD_WIDTH / 2;
    const lit = new Set<string>();
    for (const { flying, stretches } of this.world.roads)
      for (const { x, y, dx, dy, length } of flying ? [] : stretches) {
        const along = (centreX - x) * dx + (centreY - y) * dy;
        const chord = Math.sqrt(radius ** 2 - ((centreX - x) * dy - (centreY - y) * dx) ** 2);
        // A corner belongs to the stretch that runs into it, or it would be lit twice.
        const [near, far] = [Math.max(half, along - chord), Math.min(length + half, along + chord)];
        if (!(near < far) || lit.has(`${x} ${y} ${dx} ${dy}`)) continue;
        lit.add(`${x} ${y} ${dx} ${dy}`);
        const [first, last] = [near, far].map((way) => turned([x + dx * way, y + dy * way])) as [
          Point,
          Point,
        ];
        const [wide, high] = [
          Math.abs(last[0] - first[0]) || ROAD_WIDTH,
          Math.abs(last[1] - first[1]) || ROAD_WIDTH,
        ];
        const [left, top] = [(first[0] + last[0] - wide) / 2, (first[1] + last[1] - high) / 2];
        painter.put(sheet(colour), left, top, 0.3, wide / 8, high / 8);
      }
  }

  private drawRoutes({ painter, clock, calm }: View): void {
    const [run, next] = [this.session.state.run.peek(), this.session.state.next.peek()];
    if (!next || run?.result !== "playing" || run.wave > run.cleared || this.world.enemies.size) return;
    const drift = calm ? 0 : (clock * 36) % SIGNPOST_GAP;
    for (const road of this.world.roads) {
      if (road.flying && !next.flying) continue;
      const [stamp, gap] = road.flying ? [marks.wings, SIGNPOST_GAP / 2] : [chevron(LIGHT), SIGNPOST_GAP];
      for (let walked = drift % gap; walked < road.length; walked += gap) {
        const { x, y, dx, dy } = road.locate(road.length - walked, spot, transposed.peek());
        const pulse = calm ? 0.3 : Math.max(0, Math.sin(walked / 130 - clock * 3)) * 0.5;
        const alpha = Math.min(0.35 + pulse, walked / 24, (road.length - walked) / 24);
        painter.put(stamp, x, y, alpha, 1, 1, Math.atan2(dy, dx));
      }
    }
  }
}
