import { noise } from "./synth";

const FADE_IN_SECONDS = 1.5;

/** Wind and crickets, without end and without a timer. Returns the sources, for the caller to stop. */
export function night(to: AudioNode): AudioScheduledSourceNode[] {
  const { context } = to;
  const sources: AudioScheduledSourceNode[] = [];
  const air = new GainNode(context, { gain: 0 });
  air.gain.setValueAtTime(0, context.currentTime);
  air.gain.linearRampToValueAtTime(1, context.currentTime + FADE_IN_SECONDS);
  air.connect(to);

  function sway(param: AudioParam, hz: number, depth: number, type: OscillatorType = "sine"): void {
    const wave = new OscillatorNode(context, { frequency: hz, type });
    wave.connect(new GainNode(context, { gain: depth })).connect(param);
    sources.push(wave);
  }

  function pulsing(hz: number, type?: OscillatorType): GainNode {
    const gate = new GainNode(context, { gain: 0.5 });
    sway(gate.gain, hz, 0.5, type);
    return gate;
  }

  const wind = noise(context);
  const hollow = new BiquadFilterNode(context, { type: "bandpass", frequency: 380, Q: 2.2 });
  const gusts = new GainNode(context, { gain: 0.6 });
  sway(hollow.frequency, 0.071, 150);
  sway(gusts.gain, 0.113, 0.3);
  wind.connect(hollow).connect(gusts).connect(air);
  sources.push(wind);

  for (const [hz, chirps, gain] of [
    [4300, 1.3, 0.06],
    [3750, 0.83, 0.04],
  ] as const) {
    const wing = new OscillatorNode(context, { frequency: hz });
    const chirping = wing.connect(pulsing(27)).connect(pulsing(chirps, "square"));
    chirping.connect(new GainNode(context, { gain })).connect(air);
    sources.push(wing);
  }

  for (const source of sources) source.start();
  return sources;
}
