/** The layers of which effects are mixed. Only their balance matters: `render` sets each effect's level. */

import { metal, pluck, wood } from "../../../../platform/sound/strikes";
import { later, note, type Outlet, rush, tone } from "../../../../platform/sound/synth";

export type Recipe = (outlet: Outlet) => void;

export const mix =
  (...layers: Recipe[]): Recipe =>
  (outlet) => {
    for (const layer of layers) layer(outlet);
  };

export const after =
  (seconds: number, ...layers: Recipe[]): Recipe =>
  (outlet) =>
    mix(...layers)(later(outlet, seconds));

/** One layer for each value, `step` seconds apart. */
export const run = (step: number, values: number[], layer: (value: number) => Recipe): Recipe =>
  mix(...values.map((value, index) => after(index * step, layer(value))));

/** A blow to a body. The overtone and the slap carry it on a speaker without bass. */
export const thud =
  (hz: number, length = 0.22, gain = 0.5): Recipe =>
  (outlet) => {
    tone(outlet, { wave: "triangle", hz: hz * 1.5, toHz: hz * 0.45, length, gain });
    tone(outlet, { hz: hz * 3.2, toHz: hz, length: length * 0.6, gain: gain * 0.6 });
    rush(outlet, { hz: hz * 6, toHz: hz * 2, length: length * 0.5, gain: gain * 1.8 });
  };

export const whoosh =
  (hz: number, toHz: number, length: number, gain = 1): Recipe =>
  (outlet) =>
    rush(outlet, { hz, toHz, narrow: 1.6, attack: length * 0.3, hold: length * 0.1, length, gain });

export const crack =
  (hz: number, length = 0.07, gain = 1): Recipe =>
  (outlet) =>
    rush(outlet, { hz, toHz: hz * 0.6, narrow: 1.2, length, gain });

export const boom =
  (hz: number, length: number): Recipe =>
  (outlet) => {
    thud(hz, length * 0.7)(outlet);
    rush(outlet, { hz: hz * 9, toHz: hz * 1.2, hold: length * 0.12, length, gain: 1.5 });
  };

export const knock =
  (hz: number, gain = 0.4): Recipe =>
  (outlet) =>
    wood(outlet, hz, gain);

export const clang =
  (hz: number, length: number, gain = 0.16): Recipe =>
  (outlet) =>
    metal(outlet, hz, [1, 1.48, 2.31, 3.17], length, gain);

export const bell =
  (pitch: number, length = 0.7, gain = 0.2): Recipe =>
  (outlet) =>
    metal(outlet, note(pitch), [1, 2, 3.01], length, gain);

export const string =
  (pitch: number, length = 0.45): Recipe =>
  (outlet) =>
    pluck(outlet, note(pitch), 0.3, length);

export const glide =
  (hz: number, toHz: number, length: number, gain = 0.25): Recipe =>
  (outlet) =>
    tone(outlet, { wave: "triangle", hz, toHz, attack: length * 0.12, hold: length * 0.2, length, gain });

/** Two rough voices beating against each other: a throat, or a current. */
export const growl =
  (hz: number, toHz: number, length: number, mellow = 900): Recipe =>
  (outlet) => {
    const voice = {
      wave: "sawtooth",
      mellow,
      attack: length * 0.1,
      hold: length * 0.3,
      length,
      gain: 0.14,
    } as const;
    for (const ratio of [1, 1.13]) tone(outlet, { ...voice, hz: hz * ratio, toHz: toHz * ratio });
  };

export const horn =
  (pitch: number, hold: number, gain = 0.13): Recipe =>
  (outlet) => {
    const voice = { wave: "sawtooth", mellow: 1300, attack: 0.04, hold, length: hold * 1.4 + 0.3 } as const;
    tone(outlet, { ...voice, hz: note(pitch), gain });
    tone(outlet, { ...voice, hz: note(pitch + 0.07), gain: gain / 2 });
  };

export const choir =
  (pitches: number[], length: number, gain = 0.1): Recipe =>
  (outlet) => {
    const voice = { wave: "triangle", attack: length * 0.15, hold: length * 0.2, length, gain } as const;
    for (const pitch of pitches) {
      tone(outlet, { ...voice, hz: note(pitch) });
      tone(outlet, { ...voice, hz: note(pitch + 0.12), gain: gain / 2 });
    }
  };

export const coins = (...pitches: number[]) => run(0.06, pitches, (pitch) => clang(note(pitch), 0.3, 0.12));
export const bubbles = (...pitches: number[]) => run(0.07, pitches, (hz) => glide(hz, hz * 2.2, 0.1));
export const rattle = (...pitches: number[]) => run(0.045, pitches, (hz) => knock(hz, 0.25));
export const sparks = (...pitches: number[]) => run(0.028, pitches, (hz) => crack(hz, 0.06));
