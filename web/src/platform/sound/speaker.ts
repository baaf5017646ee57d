import { signal } from "@preact/signals";
import { Mixer } from "./mixer";
import { allowSpeech } from "./narrator";

/** The TV's one mixer. Null until someone enables sound, and while the browser holds it back. */
export const speaker = signal<Mixer | null>(null);

let context: AudioContext | undefined;

/** Call it from a tap or a key press: browsers allow sound only after one. */
export function enableSound(): void {
  context ??= open();
  context.resume();
  allowSpeech();
}

export function disableSound(): void {
  context?.suspend();
}

function open(): AudioContext {
  const opened = new AudioContext();
  const mixer = new Mixer(opened);
  opened.onstatechange = () => {
    speaker.value = opened.state === "running" ? mixer : null;
  };
  return opened;
}
