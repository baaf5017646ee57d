import { noise } from "../../../platform/sound/synth";
import { EFFECTS, type Effect } from "./effects/catalogue";
import { render } from "./effects/render";

export interface Volumes {
  effects: number;
  music: number;
}

/** An effect that took longer than this to render has missed its moment. */
const LATE_SECONDS = 0.4;
const MOST_OF_ONE_NAME = 3;
const REVERB_SECONDS = 1.5;
const DUCKED = 0.25;

/** Chooses which effects sound, and joins them with the music in a reverb and a limiter. */
export class Mixer {
  /** Where the music goes in. */
  readonly music: GainNode;
  private readonly musicVolume: GainNode;
  private readonly effectsVolume: GainNode;
  private readonly buffers = new Map<string, Promise<AudioBuffer>>();
  private readonly lastStarts = new Map<string, number>();
  private voices: { name: string; until: number }[] = [];
  private rendering: Promise<unknown> = Promise.resolve();
  private muted = true;

  constructor(private readonly context: BaseAudioContext) {
    const limiter = new DynamicsCompressorNode(context, { threshold: -8, knee: 4, ratio: 20, attack: 0.001 });
    limiter.connect(new GainNode(context, { gain: 0.8 })).connect(context.destination);
    const reverb = new ConvolverNode(context, { buffer: impulse(context) });
    reverb.connect(new BiquadFilterNode(context, { frequency: 3000 })).connect(limiter);
    const channel = (wet: number) => {
      const volume = new GainNode(context, { gain: 0 });
      volume.connect(limiter);
      volume.connect(new GainNode(context, { gain: wet })).connect(reverb);
      return volume;
    };
    this.effectsVolume = channel(0.3);
    this.musicVolume = channel(0.8);
    this.music = new GainNode(context);
    this.music.connect(this.musicVolume);
  }

  setVolumes({ effects, music }: Volumes): void {
    this.muted = effects === 0;
    this.effectsVolume.gain.value = loudness(effects);
    this.musicVolume.gain.value = loudness(music);
  }

  /** Returns a promise of its start if the effect got a voice. */
  play(name: string, pan: number): Promise<void> | undefined {
    const effect = EFFECTS.get(name);
    if (!effect || this.muted) return;
    const now = this.context.currentTime;
    if (!this.admits(name, effect, now)) return;
    const voice = { name, until: now + LATE_SECONDS };
    this.voices.push(voice);
    this.lastStarts.set(name, now);
    const buffer = this.buffers.get(name) ?? this.prepare(effect);
    this.buffers.set(name, buffer);
    return buffer.then(
      (rendered) => {
        if (this.context.currentTime < voice.until) voice.until = this.start(rendered, effect, pan);
      },
      () => void this.buffers.delete(name),
    );
  }

  /** One at a time: setting up a render takes some milliseconds, and several together would drop a frame. */
  private prepare(effect: Effect): Promise<AudioBuffer> {
    const buffer = this.rendering.then(() => render(effect));
    this.rendering = buffer.catch(() => {});
    return buffer;
  }

  private admits(name: string, { rank }: Effect, now: number): boolean {
    if (now - (this.lastStarts.get(name) ?? -Infinity) < rank.gap) return false;
    this.voices = this.voices.filter(({ until }) => until > now);
    if (this.voices.length >= rank.voices) return false;
    return this.voices.filter((voice) => voice.name === name).length < MOST_OF_ONE_NAME;
  }

  /** Returns the time at which it ends. */
  private start(buffer: AudioBuffer, { rank }: Effect, pan: number): number {
    const { context } = this;
    const playbackRate = 1 + (Math.random() * 2 - 1) * rank.detune;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    // Never wholly in one ear.
    const panner = new StereoPannerNode(context, { pan: 0.6 * Math.max(-1, Math.min(1, pan || 0)) });
    source.connect(panner).connect(this.effectsVolume);
    const at = context.currentTime + Math.random() * rank.scatter;
    source.start(at);
    const end = at + buffer.duration / playbackRate;
    if (rank.ducks) {
      this.music.gain.cancelScheduledValues(at).setTargetAtTime(DUCKED, at, 0.05);
      this.music.gain.setTargetAtTime(1, at + buffer.duration * 0.6, 0.5);
    }
    return end;
  }
}

/** Fading noise, different for each ear: the echo of a stone hall. */
function impulse(context: BaseAudioContext): AudioBuffer {
  const length = Math.floor(REVERB_SECONDS * context.sampleRate);
  const buffer = context.createBuffer(2, length, context.sampleRate);
  for (const ear of [0, 1]) {
    const samples =
      noise(context)
        .buffer?.getChannelData(0)
        .slice(ear * length, (ear + 1) * length) ?? [];
    buffer.getChannelData(ear).set(samples.map((sample, index) => sample * (1 - index / length) ** 4));
  }
  return buffer;
}

const loudness = (level: number) => (level / 100) ** 1.5;
