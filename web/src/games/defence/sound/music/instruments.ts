import { noise, type Outlet, rush, tone } from "../../../../platform/sound/synth";

const STRING_RATE = 32_000;
const STRING_SECONDS = 1.8;
const strings = new Map<number, AudioBuffer>();

/** A plucked string by Karplus and Strong's method: one period of a wave, dulled a little each time round. */
function stringOf(context: BaseAudioContext, period: number): AudioBuffer {
  const known = strings.get(period);
  if (known) return known;
  const buffer = context.createBuffer(1, STRING_SECONDS * STRING_RATE, STRING_RATE);
  const samples = buffer.getChannelData(0);
  // Plucked near the bridge, which gives the saz its twang.
  for (let overtone = 1; overtone <= 18; overtone++) {
    const size = Math.sin(overtone * 0.42) / overtone ** 1.05;
    for (let index = 0; index <= period; index++) {
      samples[index] =
        (samples[index] ?? 0) + size * Math.sin((2 * Math.PI * overtone * index) / period + overtone ** 2);
    }
  }
  const keep = 0.5 * 0.02 ** (period / samples.length);
  for (let index = period + 1; index < samples.length; index++) {
    samples[index] = keep * ((samples[index - period] ?? 0) + (samples[index - period - 1] ?? 0));
  }
  strings.set(period, buffer);
  return buffer;
}

export function saz({ to, at }: Outlet, hz: number, length: number, gain: number): void {
  const { context } = to;
  // One string is made for each octave, and tuned by its speed.
  const period = 2 ** Math.round(Math.log2(STRING_RATE / hz));
  const playbackRate = (hz * (period + 0.5)) / STRING_RATE;
  const source = new AudioBufferSourceNode(context, { buffer: stringOf(context, period), playbackRate });
  const envelope = new GainNode(context, { gain });
  envelope.gain.setTargetAtTime(0, at + length, 0.07);
  source.connect(envelope).connect(to);
  source.start(at);
  source.stop(at + length + 0.4);
}

/** The ney is a breathy flute, the mey a dark reed. */
const WINDS = {
  ney: { overtones: [0, 1, 0.35, 0.22, 0.06, 0.03], breath: 1.7 },
  mey: { overtones: [0, 1, 0.5, 0.7, 0.3, 0.3, 0.12, 0.08], breath: 0.6 },
};
const waves = new WeakMap<BaseAudioContext, Partial<Record<keyof typeof WINDS, PeriodicWave>>>();

/** It slides in from `fromHz`, and a long note begins to waver. */
export function wind(
  { to, at }: Outlet,
  kind: keyof typeof WINDS,
  fromHz: number,
  hz: number,
  length: number,
  gain: number,
): void {
  const { context } = to;
  const { overtones, breath } = WINDS[kind];
  const made = waves.get(context) ?? {};
  made[kind] ??= context.createPeriodicWave(new Float32Array(overtones.length), new Float32Array(overtones));
  waves.set(context, made);

  const pipe = new OscillatorNode(context, { periodicWave: made[kind] });
  pipe.frequency.setValueAtTime(fromHz, at).setTargetAtTime(hz, at, 0.02);
  const air = noise(context);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setTargetAtTime(gain, at, 0.03).setTargetAtTime(0, at + length - 0.02, 0.045);
  pipe.connect(envelope).connect(to);
  air
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: hz * 2, Q: 3 }))
    .connect(new GainNode(context, { gain: breath }))
    .connect(envelope);
  const sources: AudioScheduledSourceNode[] = [pipe, air];
  if (length > 0.45) {
    const vibrato = new OscillatorNode(context, { frequency: 5.2 });
    const cents = new GainNode(context, { gain: 0 });
    cents.gain.setTargetAtTime(20, at + 0.2, 0.3);
    vibrato.connect(cents).connect(pipe.detune);
    sources.push(vibrato);
  }
  for (const source of sources) {
    source.start(at);
    source.stop(at + length + 0.3);
  }
}

/** Swells with the bar and dies away under the next. */
export function drone(outlet: Outlet, hz: number, bar: number, gain: number): void {
  const voice = { wave: "sawtooth", mellow: 520, attack: 0.35, hold: bar - 0.35, length: bar + 1.2 } as const;
  tone(outlet, { ...voice, hz, gain });
  tone(outlet, { ...voice, hz: hz * 1.5, gain: gain * 0.4 });
}

export const DRUMS: Record<string, (outlet: Outlet, gain: number) => void> = {
  D(outlet, gain) {
    tone(outlet, { wave: "triangle", hz: 125, toHz: 48, length: 0.55, gain: gain * 1.3 });
    rush(outlet, { hz: 380, toHz: 150, length: 0.2, gain: gain * 2.6 });
  },
  d(outlet, gain) {
    tone(outlet, { wave: "triangle", hz: 175, toHz: 120, length: 0.35, gain: gain * 0.8 });
    rush(outlet, { hz: 600, length: 0.06, gain });
  },
  t(outlet, gain) {
    tone(outlet, { hz: 690, toHz: 610, length: 0.09, gain: gain * 0.4 });
    rush(outlet, { hz: 2400, narrow: 1.4, length: 0.08, gain: gain * 1.3 });
  },
  k(outlet, gain) {
    rush(outlet, { hz: 1500, narrow: 2, length: 0.06, gain });
  },
};
