import { ATTACKS } from "./attacks";
import { CUES, PROCS } from "./cues";
import type { Recipe } from "./layers";
import { ALERTS, CONTROLS, DEATHS, FANFARES } from "./signals";

interface Rank {
  /** It starts only while fewer effects than this sound, which keeps room for the ranks above it. */
  voices: number;
  /** The fewest seconds between two of one name. */
  gap: number;
  /** The RMS of its loudest tenth of a second. */
  level: number;
  /** The most that it may last. */
  seconds: number;
  /** How far its pitch may stray, as a fraction. */
  detune: number;
  /** The most seconds that it may be put off, so that one tick's blows do not land as one. */
  scatter: number;
  /** Whether the music steps back for it. */
  ducks?: boolean;
}

export interface Effect {
  recipe: Recipe;
  rank: Rank;
}

const RANKS: [Record<string, Recipe>, Rank][] = [
  [ATTACKS, { voices: 6, gap: 0.13, level: 0.05, seconds: 0.7, detune: 0.07, scatter: 0.05 }],
  [PROCS, { voices: 7, gap: 0.35, level: 0.06, seconds: 1.2, detune: 0.05, scatter: 0.04 }],
  [DEATHS, { voices: 9, gap: 0.12, level: 0.065, seconds: 0.7, detune: 0.1, scatter: 0.04 }],
  [CUES, { voices: 10, gap: 0.6, level: 0.09, seconds: 2, detune: 0.04, scatter: 0.02 }],
  [CONTROLS, { voices: 14, gap: 0.06, level: 0.08, seconds: 1.6, detune: 0.015, scatter: 0 }],
  [ALERTS, { voices: 16, gap: 0.4, level: 0.12, seconds: 2.6, detune: 0.01, scatter: 0 }],
  [FANFARES, { voices: 20, gap: 1, level: 0.15, seconds: 5, detune: 0, scatter: 0, ducks: true }],
];

export const EFFECTS = new Map<string, Effect>(
  RANKS.flatMap(([recipes, rank]) =>
    Object.entries(recipes).map(([name, recipe]) => [name, { recipe, rank }]),
  ),
);
