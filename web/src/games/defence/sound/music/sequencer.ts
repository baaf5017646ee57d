import { PHRASE_BARS, playBar } from "./bar";
import { HOME, SETTINGS } from "./makams";
import { type Mood, PIECES } from "./pieces";

/** A bar is handed to the audio thread this long before it begins, so that a busy page does not make it stumble. */
const AHEAD_SECONDS = 0.7;
const FADE_SECONDS = 0.15;

/** Schedules the music bar by bar. */
export class Sequencer {
  private channel?: GainNode;
  private mood?: Mood;
  private at = 0;
  private readonly counts: Record<Mood, number> = { menu: 0, calm: 0, battle: 0, boss: 0 };

  constructor(private readonly to: AudioNode) {}

  /** Call it several times a second. */
  topUp(mood: Mood, map = "", until = this.to.context.currentTime + AHEAD_SECONDS): void {
    const { context } = this.to;
    if (!this.channel) {
      this.channel = new GainNode(context);
      this.channel.connect(this.to);
    }
    const setting = (mood !== "menu" && SETTINGS[map]) || HOME;
    if (this.at <= context.currentTime) this.at = context.currentTime + 0.05;
    while (this.at < until) {
      // A tune comes back at its next phrase, or short waves would let only its opening be heard.
      if (mood !== this.mood) this.counts[mood] = Math.ceil(this.counts[mood] / PHRASE_BARS) * PHRASE_BARS;
      this.mood = mood;
      this.at += playBar({ to: this.channel, at: this.at }, PIECES[mood], setting, this.counts[mood]++);
    }
  }

  /** Fades out what is scheduled. The browser frees the channel once its last note has ended. */
  stop(): void {
    this.channel?.gain.setTargetAtTime(0, this.to.context.currentTime, FADE_SECONDS);
    this.channel = this.mood = undefined;
    this.at = 0;
  }
}
