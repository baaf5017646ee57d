import { signal } from "@preact/signals";
import type { RoomSettings } from "../../protocol";

/**
 * Chosen for each room, and kept up to date by the page's link to it. A message that names the Escort, the Fool
 * or the gallows reads it: `{wording, select, workplace {…} other {…}}`.
 */
export const wording = signal<RoomSettings["wording"]>("classic");

export const atWork = () => wording.value === "workplace";
