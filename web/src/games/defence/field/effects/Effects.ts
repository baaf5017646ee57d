import { reducedMotion } from "../../../../platform/ui/motion";
import { flame, gold } from "../../art/palette";
import { settings } from "../../settings";
import { between } from "../random";
import type { Stamp } from "../stage/Stamp";
import * as shapes from "../stamps/shapes";
import { Numbers } from "./Numbers";
import { type Motion, Particles } from "./Particles";

export interface Place {
  x: number;
  y: number;
}

const { ROUND, RAY, DUST } = shapes;
const TURN = 2 * Math.PI;

/** The strokes that every effect is composed of. */
export class Effects {
  readonly particles = new Particles();
  readonly numbers = new Numbers();
  /** How far the field shakes now, in the map's pixels. */
  tremor = 0;
  /** Seconds by which what is added now is put off. */
  private delay = 0;
  private tremors: { wait: number; strength: number }[] = [];

  get busy(): boolean {
    return this.particles.busy || this.numbers.busy || this.tremor > 0;
  }

  advance(seconds: number): void {
    this.particles.advance(seconds);
    this.numbers.advance(seconds);
    this.tremor = this.tremor < 0.3 ? 0 : this.tremor * Math.exp(-9 * seconds);
    this.tremors = this.tremors.filter((one) => {
      one.wait -= seconds;
      if (one.wait <= 0) this.tremor = Math.max(this.tremor, one.strength);
      return one.wait > 0;
    });
  }

  after(seconds: number, add: () => void): void {
    this.delay += seconds;
    add();
    this.delay -= seconds;
  }

  show(stamp: Stamp, { x, y }: Place, life: number, motion: Partial<Motion> = {}): void {
    motion.delay = this.delay + (motion.delay ?? 0);
    this.particles.emit(stamp, x, y, life, motion);
  }

  shake(strength: number): void {
    if (settings.peek().shake && !reducedMotion.peek()) this.tremors.push({ wait: this.delay, strength });
  }

  /** A round picture that grows to a radius. */
  spread(stamp: Stamp, at: Place, radius: number, life: number, motion: Partial<Motion> = {}): void {
    this.show(stamp, at, life, { from: (radius / ROUND) * 0.25, to: radius / ROUND, fade: 0.3, ...motion });
  }

  ring(at: Place, radius: number, colour: string, garnish = false): void {
    this.spread(shapes.ring(colour), at, radius, 0.3 + radius / 500, { low: true, garnish });
  }

  implode(at: Place, radius: number, colour: string): void {
    this.show(shapes.ring(colour), at, 0.5, { from: radius / ROUND, to: 0.1, low: true });
  }

  whirl(at: Place, radius: number, colour: string, spin = 11): void {
    this.spread(shapes.swirl(colour), at, radius, 0.5, { spin, alpha: 0.85 });
  }

  flash(at: Place, radius: number, colour: string): void {
    if (!reducedMotion.peek())
      this.spread(shapes.blaze(colour), at, radius, 0.26, { fade: 0.55, turn: between(0, TURN) });
  }

  /** Flung outwards, and slowed by the air. */
  spray(stamp: Stamp, at: Place, count: number, far: number, motion: Partial<Motion> = {}): void {
    for (let index = 0; index < count; index++) {
      const [angle, speed] = [((index + Math.random()) / count) * TURN, far * between(3, 6)];
      const [vx, vy] = [Math.cos(angle) * speed, Math.sin(angle) * speed * 0.75];
      this.show(stamp, at, between(0.35, 0.6), { vx, vy, drag: 5, to: 0.5, garnish: index > 1, ...motion });
    }
  }

  sparks(at: Place, colour: string, count = 6, far = 26): void {
    this.spray(shapes.spark(colour), at, count, far);
  }

  puff(at: Place, far = 22, colour = DUST, count = 6): void {
    this.spray(shapes.cloud(colour), at, count, far, {
      from: 0.5,
      to: 1.1,
      alpha: 0.85,
      gravity: -40,
      fade: 0.25,
    });
  }

  /** Thrown up, to fall again. */
  toss(stamp: Stamp, at: Place, count: number, force = 1, spin = 12): void {
    for (let index = 0; index < count; index++)
      this.show(stamp, at, between(0.5, 0.75), {
        vx: between(-60, 60) * force,
        vy: between(-170, -90) * force,
        gravity: 430 * force,
        spin: between(-spin, spin),
        fade: 0.75,
        garnish: index > 0,
      });
  }

  confetti(at: Place, colours: string[], each: number, force = 1): void {
    for (const colour of colours) this.toss(shapes.scrap(colour), at, each, force);
  }

  coins(at: Place, count: number, force = 1): void {
    this.toss(shapes.thing("coin"), at, count, force, 0);
  }

  /** Calls `add` at places all over a circle, one after another. */
  over({ x, y }: Place, radius: number, count: number, add: (at: Place, garnish: boolean) => void): void {
    const first = between(0, TURN);
    for (let index = 0; index < count; index++) {
      const [angle, far] = [first + index * 2.4, radius * Math.sqrt((index + 0.5) / count)];
      const at = { x: x + Math.cos(angle) * far, y: y + Math.sin(angle) * far };
      this.after((index / count) * 0.25, () => add(at, index % 2 > 0));
    }
  }

  rise(stamp: Stamp, at: Place, radius: number, count: number, motion: Partial<Motion> = {}): void {
    this.over(at, radius, count, (place, garnish) =>
      this.show(stamp, place, 0.75, { vy: -34, from: 0.4, to: 1.1, garnish, ...motion }),
    );
  }

  /** Out of the ground. */
  sprout(stamp: Stamp, at: Place, radius: number, count: number): void {
    this.rise(stamp, at, radius, count, { vy: 0, from: 0.1, fade: 0.7 });
  }

  /** From one place to another, which it reaches as it ends. */
  fly(stamp: Stamp, from: Place, to: Place, life: number, motion: Partial<Motion> = {}): void {
    const [vx, vy] = [(to.x - from.x) / life, (to.y - from.y) / life];
    this.show(stamp, from, life, { vx, vy, turn: Math.atan2(vy, vx), fade: 1, ...motion });
  }

  beam(from: Place, to: Place, colour: string, width = 1, life = 0.22): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const motion = {
      length: Math.hypot(dx, dy) / RAY,
      turn: Math.atan2(dy, dx),
      from: width,
      to: width * 0.3,
    };
    this.show(shapes.ray(colour), from, life, motion);
  }

  bolt(from: Place, to: Place, colour: string, width = 1): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const squash = Math.random() < 0.5 ? -1 : 1;
    const motion = { length: Math.hypot(dx, dy) / 64, turn: Math.atan2(dy, dx), from: width, squash };
    this.show(shapes.lightning(colour), from, 0.22, motion);
  }

  /** Light from the sky. */
  pillar(at: Place, colour: string, width = 3): void {
    this.beam(at, { x: at.x, y: at.y - 130 }, colour, width, 0.5);
    this.spread(shapes.ring(colour), at, 10 * width, 0.5, { squash: 0.4, low: true });
    this.rise(shapes.spark(colour), at, 5 * width, 5, { vy: -70 });
  }

  stain(stamp: Stamp, at: Place, radius: number): void {
    const motion = { from: radius / ROUND, squash: 0.7, low: true, alpha: 0.6, garnish: true };
    this.show(stamp, at, 2.2, motion);
  }

  explode(at: Place, radius: number, colour = flame): void {
    this.flash(at, radius * 0.75, colour);
    this.ring(at, radius, colour);
    this.stain(shapes.scorch, at, radius * 0.55);
    this.after(0.14, () => this.puff(at, radius * 0.8, "#6b5a66", 5));
    this.confetti(at, [colour, gold], 3, 0.8 + radius / 150);
  }

  quake(at: Place, radius: number): void {
    this.ring(at, radius, DUST);
    this.stain(shapes.cracks, at, Math.min(70, radius * 0.8));
    this.puff(at, radius * 0.8, DUST, 8);
  }
}
