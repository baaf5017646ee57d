import type { Point } from "../../art/maps/layout";
import { apart, Floor, towards } from "./Floor";

/** In milliseconds. */
const SEND_EVERY = 100;
/** How long the server's hero may stand still before this one goes back to it. */
const PATIENCE = 1500;
const EASE = 90;
/** In pixels. */
const [LONGEST_STEP, CLOSE] = [4, 2];

/** The player's own hero, which moves here first. The server's follows the places that it is sent. */
export class Prediction {
  at: Point = [0, 0];
  way: Point[] = [];
  floor = new Floor([], []);
  private server: Point = [0, 0];
  private unsent = false;
  private sinceSent = SEND_EVERY;
  /** While the server's hero has yet to arrive here: for how long it has not stirred. */
  private awaited: number | null = null;
  private strayed = false;

  constructor(private readonly steer: (to: Point) => void) {}

  reset(at: Point): void {
    this.at = this.server = at;
    this.awaited = null;
    this.way = [];
    this.unsent = this.strayed = false;
  }

  /** It may lag, and take another way, so nothing is wrong while it is still coming. */
  heard(at: Point): void {
    this.server = at;
    if (this.awaited === null) this.strayed ||= apart(at, this.at) > CLOSE;
    else this.awaited = this.unsent || apart(at, this.at) > CLOSE ? 0 : null;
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
    if (speed && this.awaited !== null) this.awaited += ms;
    if (this.strayed) {
      this.easeBack(ms);
      return;
    }
    this.walk((speed * ms) / 1000, heading);
    const moved = apart(before, this.at) > 0;
    if (moved) [this.unsent, this.awaited] = [true, this.awaited ?? 0];
    if (this.unsent && (!moved || this.sinceSent >= SEND_EVERY)) this.send();
    this.strayed = (this.awaited ?? 0) > PATIENCE;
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
    if (apart(this.at, this.server) < CLOSE) this.reset(this.server);
  }

  private send(): void {
    const to: Point = [Math.floor(this.at[0]), Math.floor(this.at[1])];
    this.steer(to);
    [this.unsent, this.sinceSent] = [false, 0];
  }
}
