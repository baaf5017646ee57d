import { type Outlet, rush, tone } from "./synth";

/** A television's speakers have no bass, so even a thud carries its weight above 150 Hz. */
export function wood(outlet: Outlet, hz: number, gain: number): void {
  tone(outlet, { hz, toHz: hz * 0.7, length: 0.2, gain });
  tone(outlet, { hz: hz * 2.3, length: 0.08, gain: gain * 0.4 });
  rush(outlet, { hz: hz * 5, length: 0.05, gain: gain * 0.8 });
}

/** Struck metal: overtones out of tune with each other, the high ones dying first. */
export function metal(outlet: Outlet, hz: number, overtones: number[], length: number, gain: number): void {
  overtones.forEach((ratio, index) => {
    tone(outlet, { hz: hz * ratio, length: length / (1 + index * 0.35), gain: gain / (1 + index * 0.6) });
  });
}

/** A string of the saz: bright as it is struck, then round. */
export function pluck(outlet: Outlet, hz: number, gain: number, length = 0.45): void {
  tone(outlet, { wave: "sawtooth", hz, mellow: hz * 9, length: length * 0.4, gain: gain * 0.5 });
  tone(outlet, { wave: "triangle", hz, length, gain });
}
