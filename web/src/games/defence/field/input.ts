/** What a tap, a click or a key does on the field. Points are on the map's axes. */

import { centre, type Point } from "../art/maps/layout";
import type { Cell, Selection, Session, Tool } from "../run/session";
import type { Body } from "./model/bodies";
import { among, apart, cellOf, same } from "./model/Floor";
import { turned } from "./model/orientation";
import { worldOf } from "./model/World";

export type Placing = Exclude<Tool, { kind: "walk" }>;

/** How far from a figure's chest a press still means it, in the map's pixels. */
export const REACH = { mouse: 20, finger: 28 };
/** The same over a cell that can be chosen itself. */
const CLOSE = 15;
const NEAR_ENOUGH = 44;

/** A step on the screen as a step on the map. */
export const screenStep = (dx: number, dy: number): Cell => turned([dx, dy]);

/** Does what a click on the cell does. */
export function actAt(session: Session, cell: Cell): void {
  actOn(session, centre(cell), REACH.finger, false);
}

export function towerAt(session: Session, cell: Cell): number | undefined {
  const found = Object.entries(session.state.towers.peek()).find(([, tower]) => same(tower.at, cell));
  return found && Number(found[0]);
}

/** The cells that a tool is offered, or null for all. The server has the last word. */
export function openCells(session: Session, tool: Placing): Cell[] | null {
  if (tool.kind === "power") return tool.power === "meteor" ? null : session.map.road;
  return freeSites(session);
}

export const heroCells = (session: Session): Cell[] =>
  worldOf(session).units.heroes.map(({ at }) => cellOf(at));

export function freeSites(session: Session): Cell[] {
  const [{ floor }, heroes] = [worldOf(session).prediction, heroCells(session)];
  return session.sites.filter((cell) => floor.holds(centre(cell)) && !among(heroes, cell));
}

/** The suggested cell that a press was probably meant for. */
export const suggestedAt = (session: Session, point: Point): Cell | undefined =>
  session.suggested.peek().find((cell) => same(cell, cellOf(point))) ??
  session.suggested.peek().find((cell) => apart(centre(cell), point) < NEAR_ENOUGH);

/** Whether a selection is the hero that this page steers. */
export const leads = (session: Session, selection: Selection | null): boolean =>
  selection?.kind === "hero" && selection.id === worldOf(session).hero?.id;

export function nearest<One extends Body>(
  bodies: Iterable<One>,
  point: Point,
  reach: number,
): One | undefined {
  const shown = turned(point);
  let [best, least]: [One | undefined, number] = [undefined, reach];
  for (const body of bodies) {
    const away = apart([body.x, body.chest], shown) - Math.max(0, body.figure.height - 48) / 3;
    if (away < least) [best, least] = [body, away];
  }
  return best;
}

export function walkTo(session: Session, point: Point): void {
  const world = worldOf(session);
  if (world.hero) world.prediction.walkTo(point);
  world.changedAt = world.time;
}

/** What a press with no tool would select. */
export function pick(session: Session, point: Point, wide: number): Selection | null {
  const { hero, units, enemies } = worldOf(session);
  const cell = cellOf(point);
  const [tower, site] = [towerAt(session, cell), among(session.sites, cell)];
  const reach = site ? CLOSE : wide;
  if (hero && nearest([hero], point, tower ? CLOSE : wide)) return { kind: "hero", id: hero.id };
  if (tower) return { kind: "tower", id: tower };
  if (hero && site && same(cell, cellOf(hero.at))) return { kind: "hero", id: hero.id };
  if (leads(session, session.selection.peek())) return null;
  const enemy = nearest(enemies.values(), point, reach);
  if (enemy) return { kind: "enemy", id: enemy.id };
  const unit = nearest(units.values(), point, site ? CLOSE : REACH.mouse);
  if (unit?.master || unit?.tower) return { kind: "tower", id: unit.master || unit.id };
  const other = unit ?? units.heroes.find(({ at }) => same(cell, cellOf(at)));
  if (other) return { kind: "hero", id: other.id };
  return site ? { kind: "cell", at: cell } : null;
}

export function actOn(session: Session, point: Point, reach: number, keepTool: boolean): void {
  const [tool, suggested] = [session.tool.peek(), suggestedAt(session, point)];
  if (suggested && !tool) session.selection.value = { kind: "cell", at: suggested };
  else if (suggested && tool?.kind === "build") void place(session, tool, suggested, keepTool);
  else if (tool?.kind === "walk") {
    walkTo(session, point);
    if (!keepTool) session.tool.value = null;
  } else if (tool) void place(session, tool, cellOf(point), keepTool);
  else choose(session, point, reach);
}

function choose(session: Session, point: Point, reach: number): void {
  const things = [...worldOf(session).ground.values()];
  const chest = things.find(({ name, at }) => name === "chest" && apart(at, point) < reach + 4);
  const [picked, leading] = [pick(session, point, reach), leads(session, session.selection.peek())];
  if (chest && worldOf(session).hero && !towerAt(session, cellOf(point))) walkTo(session, chest.at);
  else if (picked) session.selection.value = leading && leads(session, picked) ? null : picked;
  else if (leading) walkTo(session, point);
  else {
    if (worldOf(session).prediction.floor.holds(point)) walkTo(session, point);
    session.selection.value = null;
  }
}

async function place(session: Session, tool: Placing, at: Cell, keepTool: boolean): Promise<void> {
  const { pending, pointed } = worldOf(session);
  // A second click, before the first is answered, is a slip unless the tool is being kept.
  if (pending.peek() && (!keepTool || same(pending.peek()?.at ?? null, at))) return;
  if (!onMap(session, at) || (tool.kind === "move" && same(tool.from, at))) {
    session.tool.value = null;
    return;
  }
  pending.value = { tool, at };
  const done = await session.order(
    tool.kind === "build"
      ? { type: "build", tower: tool.tower, at }
      : tool.kind === "move"
        ? { type: "move", at: tool.from, to: at }
        : { type: "use_power", power: tool.power, at },
  );
  pending.value = null;
  if (!done || session.tool.peek() !== tool || (keepTool && tool.kind !== "move")) return;
  session.tool.value = pointed.value = null;
  const id = towerAt(session, at);
  if (id && tool.kind !== "power") session.selection.value = { kind: "tower", id };
}

export const onMap = ({ map }: Session, [x, y]: Cell): boolean => map.rows[y]?.[x] !== undefined;
