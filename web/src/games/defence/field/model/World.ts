import { signal } from "@preact/signals";
import type { Point } from "../../art/maps/layout";
import type { Frame, GroundView } from "../../protocol";
import type { Cell, Session, Tool } from "../../run/session";
import { SPECTATOR } from "../../run/state";
import { Enemy, type Unit } from "./bodies";
import { Floor } from "./Floor";
import { transposed, turned } from "./orientation";
import { Playhead } from "./Playhead";
import { Prediction } from "./Prediction";
import { Road } from "./Road";
import { Units } from "./Units";
import type { Watcher } from "./watcher";

/** More frames than this wait only while nothing is drawn, as in a hidden tab. They are taken unseen. */
const MOST_WAITING = 30;
/** The ticks in which a push is mostly made up. */
const SLIP = 0.9;
/** The ticks in which a hero that was predicted goes back to where the server has it. */
const HANDOVER = 3;

function each(numbers: number[] | undefined, size: number, take: (...row: Five) => void): void {
  for (let at = 0; numbers && at < numbers.length; at += size)
    take(...(numbers.slice(at, at + size) as Five));
}
type Five = [number, number, number, number, number];

/** The battle as it is to be shown now. Purchases count at once, and all else when the playhead reaches it. */
export class World {
  readonly playhead = new Playhead();
  readonly roads: Road[];
  readonly enemies = new Map<number, Enemy>();
  readonly units = new Units((unit, change) => this.watcher?.changed(unit, change));
  /** Each with the `time` at which it came. */
  readonly ground = new Map<string, GroundView & { since: number }>();
  readonly prediction: Prediction;
  /** The cell under the mouse, or the one that a finger has tapped once. */
  readonly pointed = signal<Cell | null>(null);
  /** A tool's use that the server has not yet answered. */
  readonly pending = signal<{ tool: Tool; at: Cell } | null>(null);
  /** The hero that this page steers now. Only that one is predicted. */
  hero: Unit | undefined;
  watcher: Watcher | null = null;
  /** Seconds for animation. They pass a little faster at a higher speed, and also during a pause. */
  time = 0;
  /** The `time` of the last frame or step that changed anything. */
  changedAt = 0;
  private waiting: Frame[] = [];

  constructor(readonly session: Session) {
    this.roads = session.map.roads.map((line) => new Road(line));
    this.prediction = new Prediction((to) => session.link.steer(to));
    session.state.follow((frame, whole) =>
      whole ? this.unseen(() => this.restart(frame)) : this.hear(frame),
    );
  }

  /** Whether the server's run stands still. */
  get halted(): boolean {
    const { link, state } = this.session;
    return link.pace.peek().paused || link.status.peek() !== "live" || state.run.peek()?.result !== "playing";
  }

  /** Returns the seconds of `time` that have passed. */
  advance(ms: number): number {
    const { playhead, session, hero, halted } = this;
    const { speed } = session.link.pace.peek();
    const [before, seconds] = [playhead.tick, (Math.min(ms, 100) / 1000) * (0.75 + speed / 4)];
    this.time += seconds;
    playhead.advance(ms, speed, halted);
    const ticks = playhead.tick - before;
    if (ticks) this.changedAt = this.time;
    const due = this.waiting.filter((frame) => frame.tick <= playhead.tick);
    this.waiting.splice(0, due.length);
    for (const frame of due) {
      if (playhead.tick - frame.tick > 5 * speed) this.unseen(() => this.apply(frame));
      else this.apply(frame);
    }
    const pixels = halted ? 0 : speed * (session.state.hero.peek()?.speed ?? 0);
    if (hero) {
      this.prediction.advance(Math.min(ms, 250), pixels, turned(session.heading.peek()));
      [hero.at, hero.eta] = [this.prediction.at, 0];
    }
    this.units.advance(ticks, this.time);
    const [keep, swapped] = [Math.exp(-Math.max(ticks, seconds * 10) / SLIP), transposed.peek()];
    for (const enemy of this.enemies.values()) {
      const { x, y } = enemy;
      const leg = enemy.spot.leg;
      enemy.advance(playhead.tick, keep, swapped);
      if (enemy.spot.leg !== leg) this.watcher?.teleported(enemy, x, y);
    }
    return seconds;
  }

  private unseen(act: () => void): void {
    const { watcher } = this;
    this.watcher = null;
    act();
    this.watcher = watcher;
  }

  private restart(frame: Frame): void {
    for (const body of [...this.enemies.values(), ...this.units.values()]) body.gone = true;
    for (const all of [this.enemies, this.units, this.ground]) all.clear();
    this.waiting = [];
    this.playhead.reset(frame.tick);
    this.takePurchases(frame);
    this.apply(frame);
    this.followTurn();
  }

  /** In a siege the hero passes from hand to hand. */
  private followTurn(): void {
    const { me, steering } = this.session.state;
    const hero = steering.peek() ? this.units.get(me.peek()?.hero ?? 0) : undefined;
    if (hero === this.hero) return;
    if (this.hero) this.hero.eta = HANDOVER;
    this.hero = hero;
    this.prediction.reset(hero?.latest ?? hero?.at ?? [0, 0]);
  }

  private hear(frame: Frame): void {
    this.playhead.heard(frame.tick, this.session.link.pace.peek().speed);
    this.takePurchases(frame);
    each(frame.walkers, 3, (id, x, y) => {
      const unit = this.units.get(id);
      if (unit) unit.latest = [x, y];
      if (id === this.hero?.id) this.prediction.heard([x, y]);
    });
    this.followTurn();
    if (this.waiting.push(frame) > MOST_WAITING) this.unseen(() => this.apply(this.waiting.shift() ?? frame));
  }

  private takePurchases({ scene }: Frame): void {
    if (scene) this.changedAt = this.time;
    this.units.takeTowers(scene?.towers);
    this.units.takeHeroes(scene?.heroes);
    if (!scene?.towers && !scene?.players) return;
    const { road, buildable, rows } = this.session.map;
    const starts = rows.flatMap((row, y) =>
      [...row].flatMap((mark, x): Point[] => (mark === "@" ? [[x, y]] : [])),
    );
    const towers = [...this.units.values()].flatMap(({ tower }): Point[] => (tower ? [tower.at] : []));
    this.prediction.refloor(new Floor(this.session.within([...road, ...buildable, ...starts]), towers));
  }

  private apply(frame: Frame): void {
    const { enemies, units, watcher, time } = this;
    this.changedAt = time;
    units.takeMinions(frame.scene?.minions);
    each(frame.walkers, 3, (id, x, y) => units.send(id, [x, y], this.session.link.pace.peek().speed * 1.2));
    for (const [id, thing] of Object.entries(frame.scene?.ground ?? {})) {
      if (thing) this.ground.set(id, { ...thing, since: this.ground.get(id)?.since ?? time });
      else this.ground.delete(id);
    }
    this.takeMarch(frame);
    each(frame.shots, 2, (shooter, id) => {
      const [unit, target] = [units.get(Math.abs(shooter)), enemies.get(id)];
      if (unit && target) watcher?.shot(unit, target, shooter < 0);
    });
    each(frame.arcs, 3, (id, fromId, toId) => {
      const [unit, from, to] = [units.get(id), enemies.get(fromId), enemies.get(toId)];
      if (unit && from && to) watcher?.arc(unit, from, to);
    });
    for (const [name, x, y, amount, id] of frame.cues ?? [])
      if (name !== "gold" || this.concerns(units.ownerOf(id)))
        watcher?.cue(name, ...turned([x, y]), amount, units.get(id) ?? enemies.get(id));
    this.takeWounds(frame);
  }

  /** Whether gold that went to a seat, or to no one seat, is worth showing here. */
  private concerns(seat: number | undefined): boolean {
    const mine = this.session.state.seat;
    return seat === undefined || seat === mine || mine === SPECTATOR;
  }

  private takeMarch({ born, march, tick }: Frame): void {
    each(born, 5, (id, place, roadPlace, full, elite) => {
      const [kind, road] = [this.session.catalogue.enemies[place], this.roads[roadPlace]];
      if (kind && road) this.enemies.set(id, new Enemy(id, kind, road, full, elite === 1));
    });
    each(march, 3, (id, left, speed) => {
      const enemy = this.enemies.get(id);
      enemy?.march(left, speed, tick);
      if (!enemy || !Number.isNaN(enemy.left)) return;
      enemy.advance(tick, 0, transposed.peek());
      this.watcher?.born(enemy);
    });
  }

  private takeWounds(frame: Frame): void {
    const { enemies, watcher } = this;
    const of = (pairs: number[] | undefined, take: (enemy: Enemy, amount: number) => void) =>
      each(pairs, 2, (id, amount) => {
        const enemy = enemies.get(id);
        if (enemy) take(enemy, amount);
      });
    of(frame.health, (enemy, health) => {
      if (health < enemy.health) watcher?.hurt(enemy, enemy.health - health);
      enemy.health = health;
    });
    of(frame.signs, (enemy, signs) => Object.assign(enemy, { signs }));
    of(frame.stagger, (enemy, stagger) => Object.assign(enemy, { stagger }));
    const slayers = new Map<number, number>();
    each(frame.slayers, 2, (id, seat) => slayers.set(id, seat));
    for (const end of ["died", "leaked"] as const)
      of(frame[end], (enemy, amount) => {
        enemy.gone = true;
        enemies.delete(enemy.id);
        watcher?.[end](enemy, this.concerns(slayers.get(enemy.id)) ? amount : 0);
      });
  }
}

const worlds = new WeakMap<Session, World>();

/** A battle has one, which outlasts its canvas. */
export function worldOf(session: Session): World {
  const world = worlds.get(session) ?? new World(session);
  worlds.set(session, world);
  return world;
}
