import { TICK } from "../../constants";

/** In milliseconds of real time, as is every span here. */
const [LEAST_DELAY, MOST_DELAY] = [30, 500];
const CATCH_UP = 500;
const HOPELESS = 1500;
/** The server leaves out frames that have no news, but never for this long. */
const LONGEST_SILENCE = 400;

/** The tick to show: it runs evenly, as far behind the frames as their lateness needs. */
export class Playhead {
  tick = 0;

  private newest = 0;
  /** The tick that a frame would bear if it came now, on time. */
  private expected = 0;
  private lateness = 0;

  reset(tick: number): void {
    this.tick = this.newest = this.expected = tick;
  }

  heard(tick: number, speed: number): void {
    if (tick <= this.newest) return;

    this.newest = tick;
    const late = ((this.expected - tick) * TICK) / speed;
    if (Math.abs(late) > MOST_DELAY) this.expected = tick;
    else {
      this.expected += (tick - this.expected) * 0.15;
      this.lateness = Math.max(late, this.lateness * 0.98);
    }
  }

  advance(ms: number, speed: number, paused: boolean): void {
    const rate = speed / TICK;
    if ((this.newest - this.tick) / rate > HOPELESS) this.reset(this.newest);
    if (paused) {
      this.expected = this.newest;
      this.tick = Math.max(this.tick, Math.min(this.newest, this.tick + ms * rate));
      return;
    }
    this.expected += ms * rate;
    const behind = (this.expected - this.tick) / rate - ms - (LEAST_DELAY + this.lateness);
    const haste = Math.min(2, Math.max(0.6, 1 + behind / CATCH_UP));
    // A frame says how everything moves from then on, so it is good until the next is overdue.
    const limit = this.newest + LONGEST_SILENCE * rate;
    this.tick = Math.max(this.tick, Math.min(limit, this.tick + ms * rate * haste));
  }
}
