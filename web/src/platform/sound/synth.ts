/** The two voices from which every sound is made: a tone and a rush of noise. Times are in seconds. */

/** Where a sound goes, and when it begins on that node's clock. */
export interface Outlet {
  to: AudioNode;
  at: number;
}

interface Voice {
  after?: number;
  /** The time that it takes to swell. It then holds for `hold`, and dies away until `length`. */
  attack?: number;
  hold?: number;
  length: number;
  gain: number;
  hz: number;
  /** The pitch at the end, if it slides. */
  toHz?: number;
}

const SILENCE = 0.0005;
const NOISE_SECONDS = 3;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** `mellow` cuts the overtones above that pitch. */
export function tone(outlet: Outlet, voice: Voice & { wave?: OscillatorType; mellow?: number }): void {
  const { context } = outlet.to;
  const source = new OscillatorNode(context, { type: voice.wave ?? "sine" });
  const filter = new BiquadFilterNode(context, { frequency: voice.mellow ?? 12_000 });
  perform(outlet, voice, source, filter, source.frequency);
}

/** Noise round a pitch. The higher `narrow` is, the more it whistles. */
export function rush(outlet: Outlet, voice: Voice & { narrow?: number }): void {
  const { context } = outlet.to;
  const filter = new BiquadFilterNode(context, { type: "bandpass", Q: voice.narrow ?? 0.7 });
  perform(outlet, voice, noise(context), filter, filter.frequency);
}

export function noise(context: BaseAudioContext): AudioBufferSourceNode {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    // A fixed seed, so that a sound peaks at the same level every time.
    let seed = 1;
    for (let index = 0; index < samples.length; index++) {
      seed = (seed * 48_271) % 2_147_483_647;
      samples[index] = seed / 2 ** 30 - 1;
    }
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}

export const later = ({ to, at }: Outlet, seconds: number): Outlet => ({ to, at: at + seconds });

/** The pitch that many semitones above middle C. */
export const note = (semitones: number) => 261.63 * 2 ** (semitones / 12);

function perform(
  outlet: Outlet,
  { after = 0, attack = 0.003, hold = 0, length, gain, hz, toHz = hz }: Voice,
  source: AudioScheduledSourceNode,
  filter: BiquadFilterNode,
  pitch: AudioParam,
): void {
  const start = outlet.at + after;
  const envelope = new GainNode(outlet.to.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(gain, start + attack);
  envelope.gain.setValueAtTime(gain, start + attack + hold);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, start + length);
  pitch.setValueAtTime(hz, start);
  pitch.exponentialRampToValueAtTime(toHz, start + length);
  source.connect(filter).connect(envelope).connect(outlet.to);
  source.start(start);
  source.stop(start + length);
}
