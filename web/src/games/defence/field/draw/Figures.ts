import { enemyFigure } from "../../art/enemies";
import { SIGNS } from "../../constants";
import type { NextWave } from "../../protocol";
import type { Director } from "../effects/Director";
import { type Body, Enemy, FOOT, type Unit } from "../model/bodies";
import type { Stamp } from "../stage/Stamp";
import { plainSheet, type Sheet, shadowedSheet } from "../stamps/figures";
import * as marks from "../stamps/marks";
import { shadow } from "../stamps/shapes";
import * as signs from "../stamps/signs";
import { drawBadges } from "./owners";
import { sway, type View } from "./view";

/** In seconds. */
const [STRIKE, POP, FLASH, FALL] = [0.34, 0.4, 0.09, 0.85];
/** The pixels over which an enemy fades at a gate. */
const GATE = 22;
/** So many enemies are a throng, in which badges keep so many pixels apart. */
const [THRONG, ELBOW] = [30, 20];
const VEILED = SIGNS.hidden | SIGNS.phased;

const at = (frames: Stamp[], phase: number) => frames[Math.floor((phase % 1) * frames.length)] as Stamp;
const sheetOf = (enemy: Enemy) => (enemy.lift ? plainSheet : shadowedSheet)(enemy.figure)(enemy.size);
const unitSheet = (unit: Unit) => (unit.tower ? plainSheet : shadowedSheet)(unit.figure)(1);
const signsOf = (enemy: Enemy) => enemy.signs | (enemy.elite ? signs.ELITE : 0);
const presence = ({ left, road }: Enemy) => Math.min(1, (road.length - left + 4) / GATE, (left + 4) / GATE);

function pose(view: View, body: Body, sheet: Sheet): Stamp {
  const striking = (view.world.time - body.struckAt) / STRIKE;
  if (striking < 1)
    return sheet.strike[striking < 0.14 ? 0 : striking < 0.5 ? 1 : striking < 0.75 ? 2 : 3] as Stamp;
  if (body.figure.gait === "fly") return at(sheet.walk, view.clock * 2.2 + body.id * 0.37);
  if (body.moving) return at(sheet.walk, body.stride / (14 + body.figure.height * 0.7) + body.id * 0.37);
  return at(sheet.idle, view.clock * 0.7 + body.id * 0.37);
}

/** Stands a figure up, springing if it has just come. */
function stand(
  view: View,
  body: Body,
  sheet: Sheet,
  wanted: Stamp,
  x: number,
  y: number,
  alpha: number,
): void {
  const { painter, world, calm } = view;
  if (painter.bakery.ready(wanted, !sheet.shown.baked)) sheet.shown = wanted;
  const popping = (world.time - body.poppedAt) / POP;
  const spring = popping < 1 && !calm ? Math.cos(popping * 9) * (1 - popping) ** 2 : 0;

  painter.put(sheet.shown, x, y, alpha, body.facing * (1 + spring * 0.35), 1 - spring * 0.55);
}

function drawEnemy(view: View, enemy: Enemy): void {
  const { painter, world, clock, calm } = view;
  const sheet = sheetOf(enemy);
  const alpha = presence(enemy) * (enemy.signs & VEILED ? 0.45 : 1);
  const flashing = !calm && world.time - enemy.hitAt < FLASH;
  const y = enemy.y + FOOT - enemy.lift;
  let wanted = flashing ? sheet.flash : pose(view, enemy, sheet);
  if (enemy.signs & SIGNS.statue) wanted = sheet.statue;
  else if (enemy.signs & SIGNS.frozen) wanted = sheet.frozen;
  stand(view, enemy, sheet, wanted, enemy.x - (flashing ? enemy.facing * 1.5 : 0), y, alpha);
  const worn = enemy.signs & signs.WEARABLE;
  if (!worn) return;
  const size = Math.round((3 * enemy.figure.height * enemy.size) / signs.WORN_HEIGHT) / 3;
  const beat = calm ? 0 : clock * 3 + enemy.id * 0.37;
  painter.put(at(signs.worn(worn)(size), beat), enemy.x, y, presence(enemy));
}

function drawUnit(view: View, unit: Unit): void {
  const sheet = unitSheet(unit);
  const striking = (view.world.time - unit.struckAt) / STRIKE;
  const lunge = unit.attack.melee && !unit.tower && striking < 1 ? Math.sin(striking * Math.PI) * 7 : 0;
  const [x, y] = [unit.x + Math.cos(unit.aim) * lunge, unit.y + FOOT + Math.sin(unit.aim) * lunge];
  if (unit.tower?.silenced) stand(view, unit, sheet, sheet.bare, x, y, 0.6);
  else stand(view, unit, sheet, pose(view, unit, sheet), x, y, 1);
}

function labelEnemy({ painter }: View, enemy: Enemy, crowded: boolean): void {
  const { x, boss, health, full } = enemy;
  const alpha = presence(enemy);
  let y = enemy.top - 5;
  if (boss) {
    y -= 5;
    painter.put(signs.staggerBar(enemy.stagger / 100), x, y + 5.5, alpha);
  }
  if (boss || health < full)
    painter.put((boss ? signs.bossBar : signs.healthBar)(health / full), x, y, alpha);
  const badged = signsOf(enemy) & signs.BADGED;
  if (badged && !crowded) painter.put(signs.badges(badged), x, y - 6.5, alpha);
}

const shelves = new WeakMap<object, Stamp | null>();

function labelTower(view: View, { tower, x, y, top }: Unit): void {
  if (!tower) return;
  const { painter } = view;
  if (!shelves.has(tower)) {
    const books = Object.entries(tower.books).flatMap(([book, count]) => Array(count).fill(book));
    shelves.set(tower, books.length ? marks.pips(books.sort().join(" ")) : null);
  }
  const pips = shelves.get(tower);
  if (pips) painter.put(pips, x, y + FOOT + 10);
  if (tower.blessed) painter.put(marks.blessing, x - 17, y + 5 + sway(view, 2.5, x) * 1.5);
  if (tower.silenced) painter.put(marks.silence, x, top + 4);
  else if (tower.eye) painter.put(marks.soulEye, x, top - 7 + sway(view, 2, x) * 2);
}

/** A puppet whose rod is let go: it tips over backwards, bounces once, and lies flat. */
function drawFallen({ painter, world, calm }: View, enemy: Enemy, since: number): void {
  const share = (world.time - since) / (enemy.boss ? 2 * FALL : FALL);
  const tipped = Math.min(1, (share / 0.35) ** 2);
  const bounce = share > 0.35 && share < 0.55 ? Math.sin(((share - 0.35) / 0.2) * Math.PI) * 0.18 : 0;
  const sheet = sheetOf(enemy);
  const { facing } = enemy;
  const y = enemy.y + FOOT - enemy.lift * (1 - tipped);
  const turn = calm ? 0 : -facing * (tipped * 1.5 - bounce);
  const stamp = painter.bakery.ready(sheet.bare, false) ? sheet.bare : sheet.shown;
  painter.put(stamp, enemy.x, y, (1 - share) * (calm ? 1 : 2.5), facing * (1 - tipped * 0.45), 1, turn);
}

/** Everything that stands, from the back to the front. */
export class Figures {
  /** Kept from frame to frame, as a list that is nearly in order is quick to sort. */
  private order: Body[] = [];
  private readonly listed = new WeakSet<Body>();

  draw(view: View, fallen: Director["fallen"]): void {
    const { painter, world } = view;
    this.sort(view);
    while (fallen[0] && world.time - fallen[0].since > 2 * FALL) fallen.shift();
    for (const { enemy, since } of fallen) drawFallen(view, enemy, since);
    for (const body of this.order)
      if (body.lift) painter.put(shadow, body.x, body.y + FOOT, presence(body as Enemy));
    for (const body of this.order) {
      if (body instanceof Enemy) drawEnemy(view, body);
      else drawUnit(view, body as Unit);
    }
  }

  /** Over the effects, so that a fight never hides them. */
  label(view: View): void {
    const throng = view.world.enemies.size > THRONG;
    const badged: Enemy[] = [];
    for (const body of view.world.units.values()) labelTower(view, body);
    for (const enemy of view.world.enemies.values()) {
      if (enemy.boss) continue;
      // In a throng, badges on badges say nothing, so the eldest of close neighbours speaks for them.
      const contends = throng && (signsOf(enemy) & signs.BADGED) > 0;
      const crowded =
        contends && badged.some(({ x, y }) => Math.abs(x - enemy.x) + Math.abs(y - enemy.y) < ELBOW);
      if (contends && !crowded) badged.push(enemy);
      labelEnemy(view, enemy, crowded);
    }
    for (const enemy of view.world.enemies.values()) if (enemy.boss) labelEnemy(view, enemy, false);
    drawBadges(view);
    const { hero, session } = view.world;
    if (hero && session.mode === "solo")
      view.painter.put(marks.heroPin, hero.x, hero.top - 12 + sway(view, 3) * 1.5);
  }

  /** Spends what is left of a frame's baking on the poses that the next wave will need. */
  prepare({ painter, world }: View, next: NextWave | null): void {
    const wanted = [
      ...[...world.units.values()].flatMap((unit) => unitSheet(unit).strike),
      ...(next?.groups ?? []).flatMap(([kind]) => {
        const figure = enemyFigure(kind);
        const { walk, flash, bare } = (figure.gait === "fly" ? plainSheet : shadowedSheet)(figure)(1);
        return [...walk, flash, bare];
      }),
    ];
    for (const stamp of wanted) painter.bakery.ready(stamp, false);
  }

  private sort({ world }: View): void {
    if (this.order.some((body) => body.gone)) this.order = this.order.filter((body) => !body.gone);
    if (this.order.length < world.enemies.size + world.units.size)
      for (const body of [...world.enemies.values(), ...world.units.values()]) {
        if (!this.listed.has(body)) this.order.push(body);
        this.listed.add(body);
      }
    this.order.sort((a, b) => a.y + a.forward - (b.y + b.forward));
  }
}
