import { pluck, wood } from "../../../platform/sound/strikes";
import { later, note, type Outlet, rush } from "../../../platform/sound/synth";

const CALM_BEAT = 0.21;
const TENSE_BEAT = 0.135;

/** Nine beats to the bar, as two, two, two and three. The tune is in Hicaz on D, and null is a rest. */
const TUNE = [
  [2, null, 6, null, 7, null, 9, 7, 6],
  [7, null, 3, null, 6, null, 3, 2, null],
  [2, null, 9, null, 10, null, 12, 10, 9],
  [7, null, 10, null, 9, 7, 6, 3, null],
];
const BASS = [-10, -12, -10, -5];
const DRUM = ["low", null, "high", null, "low", null, "high", "high", null];

/** One bar of the music to think to. As `tension` goes from 0 to 1 it quickens and fills. Returns its seconds. */
export function thinkingBar(outlet: Outlet, count: number, tension: number): number {
  const beat = CALM_BEAT + (TENSE_BEAT - CALM_BEAT) * tension;
  const tune = TUNE[count % TUNE.length] ?? [];
  tune.forEach((pitch, index) => {
    const now = later(outlet, index * beat);
    if (DRUM[index] === "low") pluck(now, note(BASS[count % BASS.length] ?? 0), 0.22, 0.8);
    if (DRUM[index]) wood(now, DRUM[index] === "low" ? 170 : 520, 0.12 + 0.08 * tension);
    if (pitch !== null) pluck(now, note(pitch), 0.22);
    if (tension > 0.4) rush(now, { hz: 7500, narrow: 2, length: 0.09, gain: 0.3 * tension });
    if (tension > 0.7) pluck(later(now, beat / 2), note((pitch ?? 2) + 12), 0.15, 0.2);
  });
  return tune.length * beat;
}
