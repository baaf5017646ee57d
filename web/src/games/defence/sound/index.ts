/** The game's sound. It starts itself at the first tap or key press, and does nothing where there is no audio. */

import { Mixer, type Volumes } from "./mixer";
import type { Mood } from "./music/pieces";
import { Sequencer } from "./music/sequencer";

const TOP_UP_MS = 200;

let volumes: Volumes = { effects: 70, music: 50 };
let wanted: { mood: Mood | "silent"; map?: string } = { mood: "silent" };
let audio: { context: AudioContext; mixer: Mixer; sequencer: Sequencer } | undefined;
let timer: ReturnType<typeof setInterval> | undefined;

/** `pan` runs from -1, left, to 1. An unknown name is silent. */
export function play(name: string, pan = 0): void {
  if (audio?.context.state === "running") audio.mixer.play(name, pan);
}

/** The music changes at its next bar. Without a map it stays in the last one's makam. */
export function setMood(mood: Mood | "silent", map?: string): void {
  wanted = { mood, map: map ?? wanted.map };
  apply();
}

/** From 0 to 100. */
export function setVolumes(levels: Volumes): void {
  volumes = levels;
  apply();
}

const audible = () => !document.hidden && (volumes.effects > 0 || volumes.music > 0);

function apply(): void {
  if (!audio) return;
  const { context, mixer, sequencer } = audio;
  const { mood, map } = wanted;
  mixer.setVolumes(volumes);
  // A refusal is not an error: the next tap tries again.
  (audible() ? context.resume() : context.suspend()).catch(() => {});
  clearInterval(timer);
  if (mood === "silent" || volumes.music === 0) sequencer.stop();
  else if (audible()) {
    sequencer.topUp(mood, map);
    timer = setInterval(() => sequencer.topUp(mood, map), TOP_UP_MS);
  }
}

/** Heard at every gesture, as a phone call can take the audio away at any time. */
function wake(): void {
  if (audio?.context.state === "running" || !audible()) return;
  try {
    audio ??= open();
  } catch {
    return;
  }
  apply();
}

function open() {
  const context = new AudioContext();
  const mixer = new Mixer(context);
  return { context, mixer, sequencer: new Sequencer(mixer.music) };
}

if (typeof AudioContext !== "undefined") {
  for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, wake, { capture: true });
  document.addEventListener("visibilitychange", apply);
}
