import { enemyFigure } from "../../art/enemies";
import type { Figure } from "../../art/figure";
import type { Point } from "../../art/maps/layout";
import { TICK } from "../../constants";
import type { AttackView, EnemyKind, TowerView } from "../../protocol";
import type { EnemyReading } from "../../run/session";
import { newSpot, type Road } from "./Road";

/** Feet stand this far below a place, so that a figure looks centred on it. */
export const FOOT = 10;
const LIFT = 22;
const LONG_AGO = -9;

/** Whatever stands on the field. Its x and y are the screen's way round, and its times are `World.time`s. */
export abstract class Body {
  x = 0;
  y = 0;
  facing = 1;
  /** The pixels that it has walked. */
  stride = 0;
  moving = false;
  size = 1;
  lift = 0;
  /** How far in front of its place it is drawn. */
  forward = 0;
  struckAt = LONG_AGO;
  /** When it came or was bettered. */
  poppedAt = LONG_AGO;
  gone = false;

  constructor(
    readonly id: number,
    public figure: Figure,
  ) {}

  /** The y of its chest, where blows land. */
  get chest(): number {
    return this.y + FOOT - this.lift - this.figure.height * this.size * 0.5;
  }

  get top(): number {
    return this.y + FOOT - this.lift - this.figure.height * this.size;
  }
}

export class Unit extends Body {
  /** On the map's axes. A walker glides from `at` to `goal` in `eta` ticks. */
  at: Point = [0, 0];
  goal: Point | null = null;
  eta = 0;
  /** The way to its last target. */
  aim = 0;
  tower: TowerView | null = null;
  /** The seat of a tower's owner, or of whoever steers a hero. */
  player: number | null = null;
  /** A walker's place in the newest frame, which may not be shown yet. */
  latest: Point | null = null;
  /** Of a minion. */
  master = 0;

  constructor(
    id: number,
    figure: Figure,
    readonly kind: string,
    public attack: AttackView,
  ) {
    super(id, figure);
  }

  get isHero(): boolean {
    return !this.tower && !this.master;
  }
}

export class Enemy extends Body {
  health: number;
  signs = 0;
  stagger = 0;
  hitAt = LONG_AGO;
  /** When it last took a critical blow. */
  criticalAt = LONG_AGO;
  /** The pixels to its road's end, as shown. */
  left = Number.NaN;
  readonly spot = newSpot();
  /** How far it keeps from the road's middle, so that a crowd is not a single file. */
  private readonly lane: number;
  private told = 0;
  private toldAt = 0;
  private pace = 0;
  private shownAt = 0;
  /** What is still to be made up of a push, a dash or a correction. */
  private slip = 0;

  constructor(
    id: number,
    readonly kind: EnemyKind,
    readonly road: Road,
    readonly full: number,
    readonly elite: boolean,
  ) {
    super(id, enemyFigure(kind.id));
    this.health = full;
    this.size = elite ? 1.18 : 1;
    this.lift = road.flying ? LIFT : 0;
    this.forward = (road.flying ? 90 : 0) + (this.boss ? 30 : 0);
    this.lane = this.boss ? 0 : (((id * 0.618) % 1) - 0.5) * 16;
  }

  get boss(): boolean {
    return this.kind.rank === "boss" || this.kind.rank === "mini_boss";
  }

  get reading(): EnemyReading {
    const { id, health, full, stagger, signs, elite } = this;
    return { id, kind: this.kind.id, health, full, stagger, signs, elite };
  }

  /** `speed` is in tenths of a pixel a second. */
  march(left: number, speed: number, tick: number): void {
    const pace = (speed * TICK) / 10_000;
    // A frame that comes late takes over from where the enemy is shown, not from where it then was.
    const now = Math.max(tick, this.shownAt);
    if (!Number.isNaN(this.left))
      this.slip += this.told - this.pace * (now - this.toldAt) - (left - pace * (now - tick));
    [this.told, this.toldAt, this.pace] = [left, tick, pace];
  }

  /** `keep` is the share of its slip that outlasts this step. */
  advance(tick: number, keep: number, transposed: boolean): void {
    this.slip = Math.abs(this.slip) < 0.05 ? 0 : this.slip * keep;
    const left = this.told - this.pace * (tick - this.toldAt) + this.slip;
    if (left < this.left) this.stride += this.left - left;
    this.left = left;
    this.shownAt = tick;
    this.moving = this.pace > 0;
    const { x, y, dx } = this.road.locate(left, this.spot, transposed);
    this.x = x + this.lane;
    this.y = y + this.lane * (this.id % 2 ? 0.8 : -0.8);
    if (Math.abs(dx) > 0.1) this.facing = Math.sign(dx);
  }
}
