import { bone, gold, leaf, turquoise, violet } from "../../art/palette";
import { settings } from "../../settings";
import { play } from "../../sound";
import { type Body, type Enemy, FOOT, type Unit } from "../model/bodies";
import type { World } from "../model/World";
import type { Change, Watcher } from "../model/watcher";
import type { Camera } from "../stage/Camera";
import { DANGER, DUST, LIGHT, ring, spark, thing } from "../stamps/shapes";
import { Attacks, chestOf } from "./Attacks";
import { CUES, STRUCK } from "./cues";
import { Effects, type Place } from "./Effects";

const MOST_FALLEN = 24;
/** The panels sound these. */
const UNSOUNDED = ["wave_cleared"];

const feetOf = ({ x, y }: Place): Place => ({ x, y: y + FOOT });

/** Gives each thing that happens its picture and its sound. */
export class Director implements Watcher {
  readonly fx = new Effects();
  readonly attacks: Attacks;
  /** The dead, each with the time at which it began to fall. */
  readonly fallen: { enemy: Enemy; since: number }[] = [];
  /** The cue that a `struck` belongs to. */
  private skill = "";
  private readonly coinAt = new WeakMap<Unit, number>();

  constructor(
    private readonly world: World,
    private readonly camera: Camera,
  ) {
    this.attacks = new Attacks(world, this.fx);
  }

  advance(seconds: number): void {
    this.fx.advance(seconds);
    for (const unit of this.world.units.values()) if (unit.kind === "midas") this.dropCoin(unit);
  }

  private dropCoin(hero: Unit): void {
    if (hero.stride - (this.coinAt.get(hero) ?? 0) < 20) return;
    this.coinAt.set(hero, hero.stride);
    const at = { x: hero.x, y: hero.y + FOOT + Math.sin(hero.stride) * 4 };
    this.fx.show(thing("coin"), at, 2.2, { from: 1.2, to: 0.9, squash: 0.7, low: true, fade: 0.7 });
  }

  /** What is in the air has no place on a map that has turned. */
  clear(): void {
    this.fx.particles.clear();
    this.attacks.clear();
    this.fallen.length = 0;
  }

  born(enemy: Enemy): void {
    if (enemy.road.length - enemy.left > 40) enemy.poppedAt = this.world.time;
    if (!enemy.boss) return;
    this.fx.quake(enemy, 90);
    this.fx.shake(7);
    this.sound("boss_arrives", enemy);
  }

  hurt(enemy: Enemy, amount: number): void {
    if (amount > enemy.full / 10) this.attacks.flinch(enemy);
    if (!settings.peek().damageNumbers) return;
    const critical = this.world.time - enemy.criticalAt < 0.5;
    if (critical) enemy.criticalAt = 0;
    this.fx.numbers.add(
      `${amount}`,
      enemy.x,
      enemy.top - 10,
      critical ? "#ffab5e" : "#ffffff",
      critical ? 1.35 : 1,
    );
  }

  died(enemy: Enemy, bounty: number): void {
    const { fx } = this;
    const [at, { undead }] = [chestOf(enemy), enemy.kind];
    if (this.fallen.push({ enemy, since: this.world.time }) > MOST_FALLEN) this.fallen.shift();
    fx.confetti(at, undead ? [bone, violet] : [DUST, DANGER], enemy.boss ? 10 : 2, enemy.boss ? 1.6 : 0.9);
    if (bounty) {
      fx.coins(at, enemy.boss ? 14 : enemy.elite ? 3 : 1, enemy.boss ? 1.5 : 1);
      fx.numbers.add(`+${bounty}`, enemy.x, enemy.top + 6, gold, enemy.boss ? 1.8 : 1);
    }
    if (enemy.boss) {
      fx.explode(at, 110, gold);
      fx.after(0.4, () => fx.quake(enemy, 80));
      fx.shake(10);
    }
    this.sound(enemy.boss ? "death_boss" : undead ? "death_undead" : "death", enemy);
  }

  leaked(enemy: Enemy, lives: number): void {
    if (!lives) return;
    const [width, height] = this.camera.size;
    const at = {
      x: Math.min(width - 22, Math.max(22, enemy.x)),
      y: Math.min(height - 10, Math.max(44, enemy.y)),
    };
    this.fx.ring(enemy, 70, DANGER);
    this.fx.show(thing("heart"), at, 0.8, { from: 1, to: 2.6, vy: -40, gravity: 160, spin: 1 });
    this.fx.numbers.add(`−${lives}`, at.x, at.y - 18, DANGER, 1.9);
    this.fx.shake(Math.min(9, 3 + lives));
    this.sound("leak", enemy);
  }

  teleported(enemy: Enemy, x: number, y: number): void {
    enemy.poppedAt = this.world.time;
    this.fx.implode({ x, y }, 28, violet);
    this.fx.rise(spark(violet), { x, y }, 12, 3, { vy: -70 });
    this.fx.ring(enemy, 28, turquoise, true);
  }

  shot(unit: Unit, target: Enemy, special: boolean): void {
    this.face(unit, target);
    this.attacks.shoot(unit, target, special);
    this.sound(special ? "critical" : unit.attack.look, unit);
  }

  arc(unit: Unit, from: Enemy, to: Enemy): void {
    this.attacks.jump(unit, from, to);
  }

  cue(name: string, x: number, y: number, amount: number, source: Body | undefined): void {
    const [width, height] = this.camera.size;
    const victim = name === "struck" ? this.world.enemies.get(amount) : undefined;
    const strike = STRUCK[this.skill];
    if (source && name !== "gold" && this.world.time - source.struckAt > 0.2)
      source.struckAt = this.world.time;
    if (victim) this.attacks.flinch(victim);
    if (name === "struck" && source && strike)
      strike(this.fx, chestOf(source), victim ? chestOf(victim) : { x, y });
    else {
      const field = { x: width / 2, y: height / 2, radius: Math.max(width, height) / 2 };
      (CUES[name] ?? CUES.struck)?.(this.fx, { x, y, amount, source, field });
    }
    if (name !== "struck") this.skill = name;
    if (!UNSOUNDED.includes(name)) this.sound(name, { x, y });
  }

  changed(unit: Unit, change: Change): void {
    const { fx } = this;
    const feet = feetOf(unit);
    unit.poppedAt = this.world.time;
    if (change === "summoned" || change === "dismissed") fx.puff(feet, 16, unit.tower ? DUST : turquoise, 4);
    else fx.puff(feet, 30, DUST, 8);
    if (change === "sold") fx.coins(chestOf(unit), 7);
    if (change === "built" || change === "moved")
      fx.spread(ring(LIGHT), feet, 40, 0.4, { squash: 0.45, low: true });
    if (change !== "upgraded") return;
    const crowned = unit.tower?.tiers.includes(4);
    fx.pillar(feet, gold, crowned ? 5 : 2.5);
    fx.confetti(chestOf(unit), [gold, LIGHT, turquoise, leaf], crowned ? 5 : 2, crowned ? 1.4 : 1);
    if (crowned) fx.ring(unit, 110, gold);
  }

  private face(unit: Unit, target: Enemy): void {
    unit.aim = Math.atan2(target.y - unit.y, target.x - unit.x);
    if (Math.abs(target.x - unit.x) > 6) unit.facing = Math.sign(target.x - unit.x);
    // A flurry lets each stroke be seen before the next begins.
    if (this.world.time - unit.struckAt > 0.18) unit.struckAt = this.world.time;
  }

  private sound(name: string, { x }: Place): void {
    if (!this.world.session.silent)
      play(name, Math.min(1, Math.max(-1, (2 * x) / this.camera.size[0] - 1)) * 0.7);
  }
}
