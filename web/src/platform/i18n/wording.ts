import { signal } from "@preact/signals";
import type { Customs } from "../../protocol";
import { words } from "./language";

/** Chosen for each room, and kept up to date by the page's link to it. */
export const wording = signal<Customs["wording"]>("classic");

export const atWork = () => wording.value === "workplace";

/** Stands wherever a text would name the Escort, the Fool or the gallows. */
export type Either = (classic: string, workplace: string) => string;

const CLASSIC: Either = (classic) => classic;
const WORKPLACE: Either = (_, workplace) => workplace;

/** Like `words`, for texts of which some read otherwise in a room with the workplace wording. */
export function tonedWords<T>(tr: (either: Either) => T, en: (either: Either) => NoInfer<T>): () => T {
  const classic = words(tr(CLASSIC), en(CLASSIC));
  const workplace = words(tr(WORKPLACE), en(WORKPLACE));
  return () => (atWork() ? workplace() : classic());
}
