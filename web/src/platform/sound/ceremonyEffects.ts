import { triumph } from "./fanfares";
import { wood } from "./strikes";
import { later, type Outlet, rush, tone } from "./synth";

/** Longer than any host holds a hall. It is cut when the champion is called. */
const ROLL_SECONDS = 90;
const STROKES_A_SECOND = 17;

export const CEREMONY_EFFECTS = {
  /** A drum roll that swells and holds: a drum's skin and snares, struck by a falling sawtooth on their gain. */
  suspense(outlet) {
    const { context } = outlet.to;
    const struck = new GainNode(context, { gain: 0.55 });
    const strokes = new OscillatorNode(context, { type: "sawtooth", frequency: STROKES_A_SECOND });
    strokes.connect(new GainNode(context, { gain: -0.45 })).connect(struck.gain);
    struck.connect(outlet.to);
    strokes.start(outlet.at);
    strokes.stop(outlet.at + ROLL_SECONDS);
    wood(outlet, 190, 0.4);
    const drum = { to: struck, at: outlet.at };
    for (const [attack, share] of [
      [0.05, 0.4],
      [4, 0.6],
    ] as const) {
      const swell = { attack, hold: ROLL_SECONDS - 8, length: ROLL_SECONDS };
      rush(drum, { ...swell, hz: 2400, narrow: 0.5, gain: 0.5 * share });
      rush(drum, { ...swell, hz: 210, narrow: 4, gain: 3 * share });
    }
  },
  firework(outlet) {
    tone(outlet, { hz: 900, toHz: 2200, attack: 0.1, length: 0.5, gain: 0.05 });
    const burst = later(outlet, 0.45);
    tone(burst, { hz: 190, toHz: 60, length: 0.5, gain: 0.3 });
    rush(burst, { hz: 1400, toHz: 300, length: 0.8, gain: 0.4 });
    for (const after of [0.2, 0.29, 0.41, 0.47, 0.6, 0.76])
      rush(burst, { after, hz: 6000, length: 0.05, gain: 0.25 });
  },
  triumph,
} satisfies Record<string, (outlet: Outlet) => void>;
