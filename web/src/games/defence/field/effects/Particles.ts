import type { Painter } from "../stage/Painter";
import type { Stamp } from "../stage/Stamp";

/** How a particle moves, in the map's pixels, radians and seconds. */
export class Motion {
  vx = 0;
  vy = 0;
  gravity = 0;
  /** The share of its speed that it loses in a second, as a rate. */
  drag = 0;
  turn = 0;
  spin = 0;
  /** Its size at first, and at last. It changes fast, then slowly. */
  from = 1;
  to = Number.NaN;
  /** A width that does not change with its size, as for a beam. */
  length = 0;
  /** Its height against its width. */
  squash = 1;
  alpha = 1;
  /** The share of its life after which it fades. */
  fade = 0.5;
  delay = 0;
  /** Under the figures. */
  low = false;
  /** Garnish is dropped first when the field is crowded. */
  garnish = false;
}

class Particle extends Motion {
  x = 0;
  y = 0;
  age = 0;
  life = 0;
  cost = 0;
  stamp!: Stamp;
}

const AT_REST = new Motion();
/** A small particle costs 1, and a large one more, by the area that it covers. */
const BUDGET = 240;
const AREA_A_POINT = 2500;

export class Particles {
  private readonly pool: Particle[] = [];
  private count = 0;
  private spent = 0;

  get busy(): boolean {
    return this.count > 0;
  }

  emit(stamp: Stamp, x: number, y: number, life: number, motion: Partial<Motion>): void {
    const size = Math.max(motion.from ?? 1, motion.to ?? 0);
    const cost = 1 + (stamp.box[2] * (motion.length || size) * stamp.box[3] * size) / AREA_A_POINT;
    if (this.spent > (motion.garnish ? BUDGET / 2 : BUDGET)) return;
    this.pool[this.count] ??= new Particle();
    const one = Object.assign(this.pool[this.count++] as Particle, AT_REST, motion);
    one.stamp = stamp;
    one.x = x;
    one.y = y;
    one.age = -one.delay;
    one.life = life;
    one.cost = cost;
    if (Number.isNaN(one.to)) one.to = one.from;
    this.spent += cost;
  }

  advance(seconds: number): void {
    const { pool } = this;
    let kept = 0;
    for (let index = 0; index < this.count; index++) {
      const one = pool[index] as Particle;
      one.age += seconds;
      if (one.age >= one.life) {
        this.spent -= one.cost;
        continue;
      }
      // A swap keeps both the living in order and the dead in the pool.
      pool[index] = pool[kept] as Particle;
      pool[kept++] = one;
      if (one.age <= 0) continue;
      const keep = Math.max(0, 1 - one.drag * seconds);
      one.vx *= keep;
      one.vy = one.vy * keep + one.gravity * seconds;
      one.x += one.vx * seconds;
      one.y += one.vy * seconds;
      one.turn += one.spin * seconds;
    }
    this.count = kept;
  }

  draw(painter: Painter, low: boolean): void {
    for (let index = 0; index < this.count; index++) {
      const one = this.pool[index] as Particle;
      if (one.low !== low || one.age < 0) continue;
      const rest = 1 - one.age / one.life;
      const size = one.to + (one.from - one.to) * rest * rest * rest;
      const alpha = one.alpha * Math.min(1, rest / (1.001 - one.fade));
      painter.put(one.stamp, one.x, one.y, alpha, one.length || size, size * one.squash, one.turn);
    }
  }

  clear(): void {
    this.count = this.spent = 0;
  }
}
