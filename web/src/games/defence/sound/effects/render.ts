import type { Effect } from "./catalogue";

const RATE = 32_000;
const WINDOW = RATE / 10;
const HIGHEST_PEAK = 0.7;
/** The tail is cut where it falls below this part of the peak. */
const TAIL = 0.004;

/** Synthesises an effect off the main thread, at its rank's level, so that playing it takes only two nodes. */
export async function render({ recipe, rank }: Effect): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(1, rank.seconds * RATE, RATE);
  // A phone cannot play the lows, and the highs tire the ear.
  const to = new BiquadFilterNode(context, { type: "highpass", frequency: 75, Q: -3 });
  to.connect(new BiquadFilterNode(context, { frequency: 5000, Q: -3 })).connect(context.destination);
  recipe({ to, at: 0 });
  const samples = (await context.startRendering()).getChannelData(0);

  let [peak, energy, loudest, length] = [0, 0, 0, 1];
  for (let index = 0; index < samples.length; index++) {
    const size = Math.abs(samples[index] ?? 0);
    energy += size ** 2 - (index < WINDOW ? 0 : (samples[index - WINDOW] ?? 0) ** 2);
    loudest = Math.max(loudest, energy);
    peak = Math.max(peak, size);
    if (size > peak * TAIL) length = index + 1;
  }
  const gain = Math.min(rank.level / Math.sqrt(loudest / WINDOW), HIGHEST_PEAK / peak);
  const buffer = context.createBuffer(1, length, RATE);
  buffer.getChannelData(0).set(samples.subarray(0, length).map((sample) => sample * gain));
  return buffer;
}
