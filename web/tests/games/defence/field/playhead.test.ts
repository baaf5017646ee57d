import { expect, test } from "vitest";
import { Playhead } from "../../../../src/games/defence/field/model/Playhead";

const STEP = 10;

/** A server that sends every `beats` tenths of a second, over a link that keeps frames in order. */
function watch(speedAt: (ms: number) => number, delayOf: (beat: number) => number, beats = 1) {
  const playhead = new Playhead();
  const underWay: { due: number; tick: number; speed: number }[] = [];
  const seen: { rate: number; speed: number; ahead: number }[] = [];
  let [sent, newest, speed] = [0, 0, speedAt(0)];
  for (let ms = STEP; ms <= 20_000; ms += STEP) {
    if (ms % 100 === 0) sent += speedAt(ms);
    if (ms % (100 * beats) === 0)
      underWay.push({ due: ms + delayOf(ms / 100), tick: sent, speed: speedAt(ms) });
    for (let frame = underWay[0]; frame && frame.due <= ms; frame = underWay[0]) {
      [newest, speed] = [frame.tick, frame.speed];
      playhead.heard(newest, speed);
      underWay.shift();
    }
    const before = playhead.tick;
    playhead.advance(STEP, speed, false);
    seen.push({ rate: ((playhead.tick - before) * 100) / STEP, speed, ahead: playhead.tick - newest });
  }
  return seen.slice(500);
}

const jittery = (beat: number) => 150 + ((beat * 37) % 90);

test.each([
  [1, 1],
  [4, 1],
  [1, 3],
])(
  "at speed %i, with a frame every %i beats over a slow and uneven link, time runs evenly",
  (speed, beats) => {
    for (const { rate } of watch(() => speed, jittery, beats))
      expect(Math.abs(rate / speed - 1)).toBeLessThan(0.1);
  },
);

test("it waits for frames that are late, so that they are shown on time", () => {
  const ahead = watch(() => 1, jittery).map((one) => one.ahead);
  expect(Math.max(...ahead)).toBeLessThan(1.1);
  expect(Math.min(...ahead)).toBeGreaterThan(-2);
});

test("a change of speed neither stops it nor makes it jump", () => {
  for (const { rate, speed } of watch((ms) => (ms > 8000 && ms < 14_000 ? 4 : 1), jittery)) {
    expect(rate).toBeGreaterThan(0.5 * speed);
    expect(rate).toBeLessThanOrEqual(2.01 * speed);
  }
});

test("it stops at the last frame of a pause, soon after a silence, and skips a long absence", () => {
  const playhead = new Playhead();
  playhead.heard(3, 1);
  playhead.advance(1000, 1, true);
  expect(playhead.tick).toBe(3);
  playhead.advance(5000, 1, false);
  expect(playhead.tick).toBe(7);
  playhead.heard(900, 1);
  playhead.advance(0, 1, false);
  expect(playhead.tick).toBe(900);
});
