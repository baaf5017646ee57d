import { later, type Outlet } from "../../../../platform/sound/synth";
import { DRUMS, drone, saz, wind } from "./instruments";
import { pitch, type Setting } from "./makams";
import type { Lead, Piece } from "./pieces";

export const PHRASE_BARS = 4;

/** Every second time through, the soloists change places. */
const SWAPPED: Record<Lead, Lead> = { saz: "wind", wind: "saz", both: "both", none: "none" };

interface Note {
  sign: string;
  after: number;
  length: number;
}

/** Reads one bar of the notation that `pieces.ts` describes. */
function read(bar: string, eighth: number): Note[] {
  const notes: Note[] = [];
  bar.split(" ").forEach((word, beat) => {
    const length = eighth / word.length;
    [...word].forEach((sign, part) => {
      const last = notes[notes.length - 1];
      if (sign === "-" && last) last.length += length;
      else notes.push({ sign, after: beat * eighth + part * length, length });
    });
  });
  return notes.filter(({ sign }) => sign !== ".");
}

/** No hand strikes twice alike. */
const touch = ({ after }: Note) => (after === 0 ? 1 : 0.7 + Math.random() * 0.2);

/** Plays the bar that has `count` bars before it, and returns its length in seconds. */
export function playBar(outlet: Outlet, piece: Piece, setting: Setting, count: number): number {
  const eighth = piece.eighth / setting.pace;
  const seconds = piece.bass.split(" ").length * eighth;
  const [section, bar] = [Math.floor(count / PHRASE_BARS), count % PHRASE_BARS];
  const pass = Math.floor(section / piece.form.length);
  const [phrase, written, drums] = piece.form[section % piece.form.length] ?? ["", "none", 0];
  const [tune = "", roots = ""] = piece.phrases[phrase] ?? [];
  const lead = pass % 2 ? SWAPPED[written] : written;

  drone(outlet, pitch(setting, -6), seconds, 0.018);
  const root = pitch(setting, Number(roots[bar]) - 7);
  for (const note of read(piece.bass, eighth)) {
    // Pure fifths, whatever the makam has on that degree.
    const hz = root * (note.sign === "5" ? 1.5 : note.sign === "8" ? 2 : 1);
    saz(later(outlet, note.after), hz, note.length, 0.065 * touch(note));
  }
  const pattern = bar === PHRASE_BARS - 1 && drums > 0 ? piece.fill : piece.drums[drums];
  for (const note of read(pattern ?? ".", eighth))
    DRUMS[note.sign]?.(later(outlet, note.after), 0.2 * touch(note));

  let before: number | undefined;
  for (const note of read(tune.split(" | ")[bar] ?? ".", eighth)) {
    const degree = note.sign === "G" ? setting.makam.dominant : Number(note.sign);
    const [at, hz] = [later(outlet, note.after), pitch(setting, degree)];
    if (lead === "wind" || lead === "both") {
      wind(at, piece.wind, before ?? hz * 0.96, hz, note.length, lead === "both" ? 0.06 : 0.08);
    }
    if (lead === "saz" || lead === "both") {
      const upper = (section + pass) % 2 ? pitch(setting, degree + 1) : undefined;
      strum(at, hz, note.length, eighth, 0.11 * touch(note), upper);
    }
    before = hz;
  }
  return seconds;
}

/** A string cannot hold a note, so the player strikes a long one again, or flicks the fret above it. */
function strum(
  outlet: Outlet,
  hz: number,
  length: number,
  eighth: number,
  gain: number,
  upper?: number,
): void {
  saz(outlet, hz, length, gain);
  // The other string of the pair, a hair late and sharp.
  saz(later(outlet, 0.012), hz * 1.003, length, gain * 0.45);
  if (length < eighth * 1.9) return;
  if (upper) saz(later(outlet, eighth), upper, eighth / 4, gain * 0.4);
  saz(later(outlet, eighth * 1.5), hz, length - eighth * 1.5, gain * 0.5);
}
