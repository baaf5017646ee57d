import { signal } from "@preact/signals";
import { recall, remember } from "../../platform/net/storage";

/** By `KeyboardEvent.code`. The arrows always walk too, and Escape always goes back. */
export const DEFAULT_KEYS = {
  up: "KeyW",
  left: "KeyA",
  down: "KeyS",
  right: "KeyD",
  ability: "KeyR",
  talents: "KeyT",
  hero: "Digit0",
  wave: "Space",
  pause: "KeyP",
  speed: "KeyF",
  path1: "KeyZ",
  path2: "KeyX",
  path3: "KeyC",
  move: "KeyM",
  priority: "KeyG",
  cell: "KeyE",
  nextTower: "KeyN",
  bag: "KeyB",
  class1: "Digit1",
  class2: "Digit2",
  class3: "Digit3",
  class4: "Digit4",
  class5: "Digit5",
  class6: "Digit6",
};

const DEFAULTS = {
  effects: 70,
  music: 50,
  damageNumbers: true,
  shake: true,
  fourthSpeed: false,
  autoWave: false,
  tutorialSeen: false,
  hintsSeen: [] as string[],
  keys: DEFAULT_KEYS,
};

export type Settings = typeof DEFAULTS;

const STORED = "defence:settings";
const stored: Partial<Settings> = JSON.parse(recall(STORED) ?? "{}");

/** This device's. */
export const settings = signal<Settings>({
  ...DEFAULTS,
  ...stored,
  keys: { ...DEFAULT_KEYS, ...stored.keys },
});

export function change(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  remember(STORED, JSON.stringify(settings.value));
}
