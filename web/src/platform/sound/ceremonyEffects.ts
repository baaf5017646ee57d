import { triumph } from "./fanfares";
import { later, type Outlet, rush, tone } from "./synth";

const STROKES = 8;
const STROKE_SECONDS = 0.058;
const BARS_TO_SWELL = 9;

/** A bar of a drum roll that swells and then holds, for `Mixer.playMusic`. */
export function rollDrum(outlet: Outlet, bar: number): number {
  for (let stroke = 0; stroke < STROKES; stroke++) {
    const swell = 0.4 + 0.6 * Math.min(1, (bar + stroke / STROKES) / BARS_TO_SWELL);
    // No drummer's hands are quite even.
    const [after, force] = [stroke * STROKE_SECONDS, swell * (stroke % 2 ? 0.8 : 1)];
    tone(outlet, { after, hz: stroke % 2 ? 205 : 190, toHz: 150, length: 0.16, gain: 0.3 * force });
    rush(outlet, { after, hz: 2800, narrow: 0.5, length: 0.22, gain: 0.35 * force });
  }
  return STROKES * STROKE_SECONDS;
}

export const CEREMONY_EFFECTS = {
  /** A whistle, a bang and its crackle. */
  firework(outlet) {
    tone(outlet, { hz: 900, toHz: 2200, attack: 0.1, length: 0.5, gain: 0.05 });
    const burst = later(outlet, 0.45);
    tone(burst, { hz: 190, toHz: 60, length: 0.5, gain: 0.3 });
    rush(burst, { hz: 1400, toHz: 300, length: 0.8, gain: 0.4 });
    for (const after of [0.2, 0.29, 0.41, 0.47, 0.6, 0.76]) {
      rush(burst, { after, hz: 6000, length: 0.05, gain: 0.25 });
    }
  },
  triumph,
} satisfies Record<string, (outlet: Outlet) => void>;
