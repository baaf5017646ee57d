import { note, type Outlet, rush, tone } from "./synth";

/** When it begins and how long it is held, in seconds, then its semitones above middle C. */
type Chord = [after: number, hold: number, ...pitches: number[]];

/** The village's: horns climbing to a major chord. */
export function fanfare(outlet: Outlet): void {
  const tune: Chord[] = [
    [0, 0.1, -5, 2],
    [0.18, 0.1, -1, 7],
    [0.36, 0.1, 2, 11],
    [0.54, 0.4, 7, 14],
    [1.08, 0.12, 4, 12],
    [1.3, 0.12, 9, 18],
    [1.55, 1.2, -5, 7, 11, 14, 19],
  ];
  perform(outlet, tune, "sawtooth", 2600);
  for (const after of [0, 0.54, 1.55]) drum(outlet, after);
  rush(outlet, { after: 1.55, hz: 7000, length: 2, gain: 0.12 });
}

/** The vampires': an organ sinking through the Hicaz mode. */
export function requiem(outlet: Outlet): void {
  const tune: Chord[] = [
    [0, 0.45, -10, 2, 9],
    [0.6, 0.18, -5, 7],
    [0.88, 0.18, -6, 6],
    [1.16, 0.4, -12, -9, 3],
    [1.75, 1.3, -22, -10, -3, 2, 5],
  ];
  perform(outlet, tune, "square", 1300);
  for (const after of [0, 1.75]) drum(outlet, after);
}

/** The Jester's: a tumble down the stairs, and a bow. */
export function jingle(outlet: Outlet): void {
  const tune = [19, 18, 19, 15, 12, 11, 12].map((pitch, index): Chord => [index * 0.13, 0.04, pitch]);
  perform(outlet, [...tune, [1.1, 0.35, 12, 19, 24]], "triangle", 6000);
  for (const after of [0, 0.26, 0.52, 0.78, 1.1]) rush(outlet, { after, hz: 8000, length: 0.2, gain: 0.15 });
}

/** A quiz winner's: a shawm over a wedding drum, skipping in nine. */
export function crowning(outlet: Outlet): void {
  const tune: Chord[] = [
    [0, 0.2, 2, 9, 14],
    [0.3, 0.08, 14, 18],
    [0.45, 0.08, 16, 19],
    [0.6, 0.2, 14, 21],
    [0.9, 0.08, 19, 23],
    [1.05, 0.08, 18, 21],
    [1.2, 0.08, 21, 25],
    [1.35, 1.2, 2, 9, 14, 18, 26],
  ];
  perform(outlet, tune, "sawtooth", 3200);
  for (const after of [0, 0.6, 0.9, 1.35]) drum(outlet, after);
  for (const after of [0, 1.35]) rush(outlet, { after, hz: 7000, length: 1.6, gain: 0.12 });
}

/** The evening's champion's: a crash, a call of horns that climbs by thirds, and a long major chord. */
export function triumph(outlet: Outlet): void {
  const tune: Chord[] = [
    [0, 0.4, -10, 2, 6, 9, 14],
    [0.5, 0.05, 9, 14],
    [0.62, 0.05, 9, 14],
    [0.75, 0.2, 6, 14, 18],
    [1.1, 0.2, -5, 11, 14, 19],
    [1.45, 0.05, 14, 19],
    [1.57, 0.05, 18, 21],
    [1.7, 0.25, -3, 13, 19, 23],
    [2.05, 0.06, 9, 16, 25],
    [2.2, 1.2, -10, 2, 9, 14, 18, 26],
  ];
  perform(outlet, tune, "sawtooth", 3000);
  for (const after of [0, 0.75, 1.1, 1.7, 2.2]) drum(outlet, after);
  for (const after of [0, 2.2]) rush(outlet, { after, hz: 6500, narrow: 0.4, length: 2.3, gain: 0.16 });
}

function perform(outlet: Outlet, tune: Chord[], wave: OscillatorType, mellow: number): void {
  for (const [after, hold, ...pitches] of tune) {
    const voice = { after, hold, wave, mellow, attack: 0.025, length: 0.3 + hold * 1.7 };
    const gain = (wave === "square" ? 0.17 : 0.26) / pitches.length ** 0.6;
    for (const pitch of pitches) tone(outlet, { ...voice, hz: note(pitch), gain });
  }
}

function drum(outlet: Outlet, after: number): void {
  tone(outlet, { after, hz: 150, toHz: 60, length: 0.5, gain: 0.28 });
}
