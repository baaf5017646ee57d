import type { Point } from "../../art/maps/layout";
import { CELL } from "../../constants";
import { apart, Floor, towards } from "./Floor";

/** In milliseconds. */
const SEND_EVERY = 100;
/** How long the server's hero may take to follow. */
const PATIENCE = 1500;
const EASE = 90;
const LONGEST_STEP = 4;

/** The player's own hero, which moves here first. The server's follows the places that it is sent. */
export class Prediction {
  at: Point = [0, 0];
  way: Point[] = [];
  floor = new Floor([], []);
  private server: Point = [0, 0];
  /** Where the server's hero is expected to pass, oldest first. */
  private trail: Point[] = [];
  private unsent = false;
  private sinceSent = SEND_EVERY;
  /** Since either hero last moved. */
  private quiet = 0;
  private strayed = false;

  constructor(private readonly steer: (to: Point) => void) {}

  reset(at: Point): void {
    this.at = this.server = at;
    this.trail = [at];
    this.way = [];
    this.unsent = this.strayed = false;
  }

  heard(at: Point): void {
    this.server = at;
    this.quiet = 0;
    const passed = this.trail.findIndex((point) => apart(point, at) < 1.5 * CELL);
    this.strayed = passed < 0;
    if (passed > 0) this.trail.splice(0, passed);
  }

  walkTo(goal: Point): void {
    this.way = this.floor.way(this.at, goal);
  }

  /** A tower may now stand in the way. */
  refloor(floor: Floor): void {
    this.floor = floor;
    const goal = this.way[this.way.length - 1];
    if (goal) this.walkTo(goal);
  }

  /** `speed` is in pixels a real second, and 0 while the run stands still. */
  advance(ms: number, speed: number, heading: Point): void {
    const before = this.at;
    this.sinceSent += ms;
    if (speed) this.quiet += ms;
    if (this.strayed) this.easeBack(ms);
    else {
      this.walk((speed * ms) / 1000, heading);
      const moved = apart(before, this.at) > 0;
      if (moved) [this.unsent, this.quiet] = [true, 0];
      if (this.unsent && (!moved || this.sinceSent >= SEND_EVERY)) this.send();
      this.strayed = this.quiet > PATIENCE && apart(this.at, this.server) > 2;
    }
  }

  private walk(far: number, heading: Point): void {
    const steered = heading[0] !== 0 || heading[1] !== 0;
    if (steered) this.way = [];
    for (let left = far; left > 0; ) {
      const next = this.way[0];
      if (!steered && !next) return;
      const away = next ? apart(this.at, next) : LONGEST_STEP;
      const step = Math.min(left, away);
      if (!next) this.at = this.floor.slide(this.at, heading, step);
      else this.at = step === away ? (this.way.shift() ?? next) : towards(this.at, next, step / away);
      left -= step;
    }
  }

  private easeBack(ms: number): void {
    this.at = towards(this.at, this.server, 1 - Math.exp(-ms / EASE));
    if (apart(this.at, this.server) < 2) this.reset(this.server);
  }

  private send(): void {
    const to: Point = [Math.floor(this.at[0]), Math.floor(this.at[1])];
    this.steer(to);
    this.trail.push(to);
    [this.unsent, this.sinceSent] = [false, 0];
  }
}
