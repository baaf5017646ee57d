import { bone, flame, frost, gold, leaf, steel, turquoise, venom, violet } from "../../art/palette";
import type { Body, Enemy, Unit } from "../model/bodies";
import type { World } from "../model/World";
import { between } from "../random";
import type { Painter } from "../stage/Painter";
import type { Stamp } from "../stage/Stamp";
import * as shapes from "../stamps/shapes";
import { STORM } from "./cues";
import type { Effects, Place } from "./Effects";

interface Look {
  colour: string;
  /** What a blow at close quarters leaves. */
  mark?: (colour: string) => Stamp;
  /** A missile's height at the middle of its flight, as a share of the distance. */
  arc?: number;
  /** Turns that it makes in flight. Without any, it points where it flies. */
  tumble?: number;
  trail?: boolean;
}

const { LIGHT, DANGER } = shapes;
const PLAIN: Look = { colour: LIGHT };
export const LOOKS: Record<string, Look> = {
  sword: { colour: steel, mark: shapes.slash },
  gold_sword: { colour: gold, mark: shapes.slash },
  axe: { colour: DANGER, mark: shapes.slash },
  claw: { colour: LIGHT, mark: shapes.claws },
  fang: { colour: frost, mark: shapes.claws },
  mace: { colour: gold, mark: shapes.impact },
  fist: { colour: flame, mark: shapes.impact },
  fiend_fist: { colour: turquoise, mark: shapes.impact },
  bone: { colour: bone, mark: shapes.impact },
  arrow: { colour: LIGHT, arc: 0.16 },
  dagger: { colour: steel, arc: 0.04 },
  thorn: { colour: leaf, arc: 0.06 },
  thrown_axe: { colour: steel, arc: 0.2, tumble: 2 },
  bomb: { colour: flame, arc: 0.42, tumble: 1 },
  flask: { colour: venom, arc: 0.38, tumble: 1.5 },
  note: { colour: gold, arc: 0.22, tumble: 0.05 },
  fireball: { colour: flame, arc: 0.12, trail: true },
  ember: { colour: flame, arc: 0.08 },
  frost: { colour: frost, trail: true },
  missile: { colour: violet, arc: 0.25, trail: true },
  skull: { colour: venom, arc: 0.1, trail: true },
  spark: { colour: gold },
  holy: { colour: LIGHT },
  sun_bolt: { colour: gold },
  dark_ray: { colour: violet },
  time_ray: { colour: turquoise },
  lightning: { colour: STORM },
};

interface Missile {
  unit: Unit;
  target: Enemy;
  from: Place;
  /** Ticks. */
  start: number;
  special: boolean;
  /** The share of its flight at which it last left a spark. */
  trailed: number;
}

const MOST_MISSILES = 70;
/** Seconds between two flashes of one enemy, so that a beating does not strobe. */
const FLASH_GAP = 0.4;

export const chestOf = (body: Body): Place => ({ x: body.x, y: body.chest });
const handOf = (unit: Unit): Place => ({ x: unit.x + unit.facing * 12, y: unit.chest - 3 });
const lookOf = (unit: Unit) => LOOKS[unit.attack.look] ?? PLAIN;

/** Blows, beams and missiles. Missiles fly by the playhead, so that they land as their damage does. */
export class Attacks {
  private missiles: Missile[] = [];

  constructor(
    private readonly world: World,
    private readonly fx: Effects,
  ) {}

  shoot(unit: Unit, target: Enemy, special: boolean): void {
    const { fx, world } = this;
    const { colour, mark = shapes.slash } = lookOf(unit);
    const [from, to] = [handOf(unit), chestOf(target)];
    if (unit.attack.flight) {
      if (this.missiles.length < MOST_MISSILES)
        this.missiles.push({ unit, target, from, start: world.playhead.tick, special, trailed: 0 });
      return;
    }
    if (unit.attack.melee) {
      const [size, side] = [
        (special ? 1.5 : 1) * (mark === shapes.impact ? 0.55 : 1),
        Math.random() < 0.5 ? -1 : 1,
      ];
      const motion = { from: 0.7 * size, to: 1.15 * size, turn: unit.aim - side * 0.6, spin: side * 6 };
      fx.show(mark(colour), to, 0.22, motion);
    } else this.join(unit, from, to, special ? 1.6 : 1);
    this.land(unit, target, special);
  }

  jump(unit: Unit, from: Enemy, to: Enemy): void {
    this.join(unit, chestOf(from), chestOf(to), 0.7);
    this.flinch(to);
  }

  flinch(enemy: Enemy): void {
    if (this.world.time - enemy.hitAt > FLASH_GAP * (enemy.boss ? 2 : 1)) enemy.hitAt = this.world.time;
  }

  draw(painter: Painter): void {
    this.missiles = this.missiles.filter((missile) => {
      const { unit, target, from, special } = missile;
      const share = (this.world.playhead.tick - missile.start) / unit.attack.flight;
      if (share >= 1 && share < 4) this.land(unit, target, special);
      if (!(share >= 0 && share < 1)) return false;
      const { colour, arc = 0, tumble, trail } = lookOf(unit);
      const [dx, dy] = [target.x - from.x, target.chest - from.y];
      const height = 4 * arc * Math.hypot(dx, dy);
      const [x, y] = [from.x + dx * share, from.y + dy * share - height * share * (1 - share)];
      const turn = tumble ? share * tumble * 2 * Math.PI : Math.atan2(dy - height * (1 - 2 * share), dx);
      const size = special ? 1.45 : 1;
      painter.put(shapes.missile(unit.attack.look), x, y, 1, size, !tumble && dx < 0 ? -size : size, turn);
      if ((trail || special) && share - missile.trailed > 0.22) {
        missile.trailed = share;
        this.fx.show(shapes.spark(colour), { x, y }, 0.25, { from: 0.8, to: 0.2, garnish: true });
      }
      return true;
    });
  }

  clear(): void {
    this.missiles = [];
  }

  private join(unit: Unit, from: Place, to: Place, width: number): void {
    const { colour } = lookOf(unit);
    if (["lightning", "spark"].includes(unit.attack.look)) this.fx.bolt(from, to, colour, width);
    else this.fx.beam(from, to, colour, width * 0.8);
  }

  private land(unit: Unit, target: Enemy, special: boolean): void {
    const { fx } = this;
    const [{ colour }, { splash, melee }, at] = [lookOf(unit), unit.attack, chestOf(target)];
    this.flinch(target);
    if (special) {
      target.criticalAt = this.world.time;
      fx.sparks(at, gold, 4, 22);
    }
    if (splash) fx.ring(target, splash, colour, true);
    if (splash && !melee) {
      fx.flash(at, Math.min(22, splash * 0.5), colour);
      fx.spray(shapes.scrap(colour), at, 3, splash * 0.7, { spin: 9, garnish: true });
    } else if (!melee)
      fx.show(shapes.impact(colour), at, 0.16, { from: 0.2, to: 0.5, turn: between(0, 1), garnish: true });
  }
}
