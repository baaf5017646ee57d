import type { Sound } from "../../protocol";
import { night } from "./ambience";
import { type Cue, EFFECTS } from "./effects";
import type { Outlet } from "./synth";

/** Long enough not to click, too short to hear. */
const CUT_SECONDS = 0.008;
const RELEASE_MS = 200;
/** Music is handed to the audio thread this far ahead, so that a busy page does not make it stumble. */
const AHEAD_SECONDS = 0.8;
const TOP_UP_MS = 200;

/** Stops at once what was started, and whatever of it has yet to sound. */
export type Cut = () => void;

/** Plays effects and ambience, each at the moderator's level. */
export class Mixer {
  private readonly effects: GainNode;
  private readonly ambience: GainNode;

  constructor(private readonly context: BaseAudioContext) {
    // Sounds that fall together are squeezed, never clipped.
    const limiter = new DynamicsCompressorNode(context, { threshold: -4, knee: 0, ratio: 20, attack: 0.001 });
    limiter.connect(new GainNode(context, { gain: 0.85 })).connect(context.destination);
    this.effects = new GainNode(context, { gain: 0 });
    this.ambience = new GainNode(context, { gain: 0 });
    this.effects.connect(limiter);
    this.ambience.connect(limiter);
  }

  setLevels({ effects, ambience }: Sound): void {
    this.effects.gain.value = loudness(effects);
    this.ambience.gain.value = loudness(ambience);
  }

  play(cues: Cue[]): Cut {
    const to = new GainNode(this.context);
    to.connect(this.effects);
    for (const [after, effect] of cues) EFFECTS[effect]({ to, at: this.context.currentTime + after / 1000 });
    return () => this.cut(to, []);
  }

  decode(file: ArrayBuffer): Promise<AudioBuffer> {
    return this.context.decodeAudioData(file);
  }

  /** Plays a recording as an effect, from so many seconds in. */
  playClip(buffer: AudioBuffer, from: number): Cut {
    const to = new GainNode(this.context);
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(to).connect(this.effects);
    source.start(0, from);
    return () => this.cut(to, [source]);
  }

  playNight(): Cut {
    const to = new GainNode(this.context);
    to.connect(this.ambience);
    const sources = night(to);
    return () => this.cut(to, sources);
  }

  /** Plays bar after bar. `bar` is told how many went before, and returns its length in seconds. */
  playMusic(bar: (outlet: Outlet, count: number) => number, level: "ambience" | "effects" = "ambience"): Cut {
    const to = new GainNode(this.context);
    to.connect(this[level]);
    let [at, count] = [0, 0];
    const topUp = () => {
      at = Math.max(at, this.context.currentTime);
      while (at < this.context.currentTime + AHEAD_SECONDS) at += bar({ to, at }, count++);
    };
    topUp();
    const timer = setInterval(topUp, TOP_UP_MS);
    return () => {
      clearInterval(timer);
      this.cut(to, []);
    };
  }

  private cut(channel: GainNode, sources: AudioScheduledSourceNode[]): void {
    channel.gain.setTargetAtTime(0, this.context.currentTime, CUT_SECONDS);
    setTimeout(() => {
      for (const source of sources) source.stop();
      channel.disconnect();
    }, RELEASE_MS);
  }
}

/** The ear hears halfway up a straight scale as nearly full. */
const loudness = (level: number) => (level / 100) ** 1.5;
