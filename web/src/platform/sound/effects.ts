import { CEREMONY_EFFECTS } from "./ceremonyEffects";
import { fanfare, jingle, requiem } from "./fanfares";
import { SHOW_EFFECTS } from "./showEffects";
import { metal, wood } from "./strikes";
import { later, note, type Outlet, rush, tone } from "./synth";

export const EFFECTS = {
  knock(outlet) {
    for (const beat of [0, 0.17, 0.34]) wood(later(outlet, beat), 220 - beat * 60, 0.5);
  },
  shield(outlet) {
    rush(outlet, { hz: 3500, length: 0.12, gain: 0.3 });
    metal(outlet, 520, [1, 1.51, 2.76, 4.07, 5.4], 2, 0.22);
  },
  claw(outlet) {
    for (const after of [0, 0.13, 0.26]) {
      rush(outlet, { after, hz: 5200, toHz: 900, narrow: 2, attack: 0.03, length: 0.26, gain: 1.2 });
    }
    tone(outlet, { wave: "sawtooth", hz: 130, toHz: 55, mellow: 700, attack: 0.05, length: 1, gain: 0.25 });
  },
  /** Pebbles dropped in a jar, ever faster. */
  count(outlet) {
    [0, 0.24, 0.45, 0.63, 0.79, 0.93, 1.05].forEach((beat, index) => {
      wood(later(outlet, beat), note(12 + index), 0.3);
    });
  },
  pebble(outlet) {
    wood(outlet, note(14), 0.22);
  },
  gavel(outlet) {
    wood(outlet, 300, 0.5);
    rush(outlet, { hz: 500, length: 0.5, gain: 0.4 });
  },
  shot(outlet) {
    rush(outlet, { hz: 2600, toHz: 300, narrow: 0.4, attack: 0.001, hold: 0.05, length: 0.7, gain: 0.65 });
    tone(outlet, { hz: 240, toHz: 45, length: 0.45, gain: 0.4 });
    rush(outlet, { after: 0.1, hz: 600, toHz: 150, attack: 0.06, length: 2, gain: 0.55 });
  },
  toll(outlet) {
    metal(outlet, 196, [1, 2, 2.4, 3, 4.2, 5.4], 3.6, 0.25);
  },
  curse(outlet) {
    for (const hz of [147, 156, 208]) {
      const swell = { attack: 0.6, hold: 0.3, length: 2.4, gain: 0.13 };
      tone(outlet, { wave: "sawtooth", hz, toHz: hz * 2, mellow: 1100, ...swell });
    }
  },
  vision(outlet) {
    [12, 16, 18, 23, 28].forEach((pitch, index) => {
      metal(later(outlet, index * 0.09), note(pitch), [1, 3], 1.5, 0.16);
    });
  },
  gust(outlet) {
    rush(outlet, { hz: 900, toHz: 350, narrow: 2.5, attack: 0.4, hold: 0.2, length: 1.8, gain: 1.5 });
  },
  owl(outlet) {
    tone(outlet, { hz: 400, toHz: 370, attack: 0.06, hold: 0.14, length: 0.45, gain: 0.28 });
    tone(outlet, { after: 0.6, hz: 410, toHz: 330, attack: 0.08, hold: 0.4, length: 1.1, gain: 0.28 });
  },
  birds(outlet) {
    [0, 0.13, 0.26, 0.7, 0.82, 1.2].forEach((after, index) => {
      const [hz, toHz] = index < 3 ? [2300, 3400] : [3300, 2200];
      tone(outlet, { after, hz, toHz, attack: 0.02, hold: 0.03, length: 0.12, gain: 0.14 });
    });
    for (const pitch of [0, 7, 16]) tone(outlet, { hz: note(pitch), attack: 0.5, length: 2.6, gain: 0.1 });
  },
  page(outlet) {
    rush(outlet, { hz: 1400, toHz: 4200, attack: 0.16, length: 0.4, gain: 0.45 });
    rush(outlet, { after: 0.24, hz: 2400, toHz: 900, attack: 0.015, length: 0.2, gain: 0.45 });
  },
  tick(outlet) {
    wood(outlet, 1150, 0.3);
  },
  time(outlet) {
    metal(outlet, 880, [1, 2, 2.76], 1.6, 0.26);
  },
  chime(outlet) {
    [12, 16, 19, 24].forEach((pitch, index) => {
      metal(later(outlet, index * 0.2), note(pitch), [1, 2, 3], 1.6, 0.22);
    });
  },
  fanfare,
  requiem,
  jingle,
  ...SHOW_EFFECTS,
  ...CEREMONY_EFFECTS,
} satisfies Record<string, (outlet: Outlet) => void>;

export type Effect = keyof typeof EFFECTS;

/** An effect, and how many milliseconds after some moment it plays. */
export type Cue = [after: number, effect: Effect];
