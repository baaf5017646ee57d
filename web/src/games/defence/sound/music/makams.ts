import { note } from "../../../../platform/sound/synth";

interface Makam {
  /** Its seven degrees in commas, of which an octave has 53. */
  commas: number[];
  /** The degree on which a phrase pauses halfway. */
  dominant: number;
}

const MAKAMS = {
  hicaz: { commas: [0, 5, 17, 22, 31, 35, 44], dominant: 4 },
  ussak: { commas: [0, 7, 13, 22, 31, 35, 44], dominant: 4 },
  huseyni: { commas: [0, 7, 13, 22, 31, 39, 44], dominant: 5 },
  nihavend: { commas: [0, 9, 13, 22, 31, 35, 44], dominant: 5 },
  kurdi: { commas: [0, 4, 13, 22, 31, 35, 44], dominant: 4 },
  rast: { commas: [0, 9, 17, 22, 31, 40, 48], dominant: 5 },
  nikriz: { commas: [0, 9, 14, 26, 31, 40, 44], dominant: 5 },
  hicazkar: { commas: [0, 5, 17, 22, 31, 36, 48], dominant: 5 },
} satisfies Record<string, Makam>;

export interface Setting {
  makam: Makam;
  /** In semitones above middle C. Each is a near relative of D, on which the fanfares are. */
  tonic: number;
  pace: number;
}

export const HOME: Setting = { makam: MAKAMS.hicaz, tonic: 2, pace: 1 };

export const SETTINGS: Record<string, Setting> = {
  old_dungeon: { makam: MAKAMS.nihavend, tonic: 2, pace: 1 },
  mossy_court: { makam: MAKAMS.ussak, tonic: 4, pace: 0.96 },
  cursed_crypt: { makam: MAKAMS.hicaz, tonic: -1, pace: 0.92 },
  broken_bridges: { makam: MAKAMS.huseyni, tonic: 2, pace: 1.03 },
  demon_hall: { makam: MAKAMS.hicazkar, tonic: -3, pace: 1.05 },
  twin_pass: { makam: MAKAMS.rast, tonic: 2, pace: 1.02 },
  portal_cave: { makam: MAKAMS.nikriz, tonic: 0, pace: 0.97 },
  storm_ramparts: { makam: MAKAMS.nihavend, tonic: 4, pace: 1.08 },
  dark_cellar: { makam: MAKAMS.kurdi, tonic: -3, pace: 0.9 },
  last_seal: { makam: MAKAMS.hicaz, tonic: 2, pace: 1.07 },
};

/** Degree 1 is the tonic, 8 its octave, and 0 the note below it. */
export function pitch({ makam, tonic }: Setting, degree: number): number {
  const octave = Math.floor((degree - 1) / 7);
  return note(tonic) * 2 ** (octave + (makam.commas[degree - 1 - octave * 7] ?? 0) / 53);
}
