import { signal } from "@preact/signals";

export type Way = "signIn" | "register";

/** The sheet for signing in that is open, if any. */
export const entering = signal<Way | null>(null);

/** Opens it over the present menu, which therefore is where the player goes on. */
export function askToEnter(way: Way = "signIn"): void {
  entering.value = way;
}
