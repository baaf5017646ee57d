import { crowning } from "./fanfares";
import { metal, pluck, wood } from "./strikes";
import { later, note, type Outlet, rush, tone } from "./synth";

function strum(outlet: Outlet, pitches: number[], gap: number, gain: number, length: number): void {
  pitches.forEach((pitch, index) => {
    pluck(later(outlet, index * gap), note(pitch), gain, length);
  });
}

export const SHOW_EFFECTS = {
  /** The tambourine that opens a shadow play. */
  curtain(outlet) {
    for (const after of [0, 0.09, 0.18]) rush(outlet, { after, hz: 7500, narrow: 2, length: 0.2, gain: 0.4 });
    strum(later(outlet, 0.27), [-10, -3, 2, 9], 0.03, 0.17, 1.5);
  },
  /** A match, and a note for each lantern. */
  kindle(outlet) {
    rush(outlet, { hz: 1200, toHz: 4500, attack: 0.04, length: 0.25, gain: 0.4 });
    strum(outlet, [2, 6, 9, 14], 0.06, 0.22, 0.4);
  },
  reveal(outlet) {
    tone(outlet, { hz: 200, toHz: 70, length: 0.5, gain: 0.3 });
    strum(outlet, [-5, 2, 7], 0.02, 0.14, 0.4);
    strum(later(outlet, 0.24), [2, 9, 14, 18], 0.025, 0.13, 1.8);
    metal(later(outlet, 0.24), note(26), [1, 2, 3], 1.8, 0.1);
  },
  /** Coins counted out, for as long as the points run up. */
  tally(outlet) {
    [9, 11, 13, 14, 16, 18, 19, 21, 23, 25, 26].forEach((pitch, index) => {
      metal(later(outlet, index * 0.09), note(pitch), [1, 2.76], index < 10 ? 0.2 : 1, 0.24);
    });
  },
  shuffle(outlet) {
    rush(outlet, { hz: 500, toHz: 2600, narrow: 1.5, attack: 0.3, length: 0.7, gain: 0.8 });
    wood(later(outlet, 0.55), 330, 0.32);
  },
  /** A place on the podium. */
  honour(outlet) {
    wood(outlet, 180, 0.3);
    strum(outlet, [2, 9, 14, 18], 0.04, 0.16, 1.4);
  },
  drumroll(outlet) {
    for (let stroke = 0; stroke < 36; stroke++) {
      wood(later(outlet, stroke * 0.055), stroke % 2 ? 210 : 190, 0.06 + stroke * 0.007);
    }
  },
  crowning,
} satisfies Record<string, (outlet: Outlet) => void>;
