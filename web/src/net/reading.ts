import type { News, View } from "../protocol";

/** The engine opens the revote paused after this many ties in a row. */
const TIES_BEFORE_PAUSING = 3;

/** From `show.primer` to the end of the last lesson. */
export const PRIMER_MS = 60_000;

export const inGroups = (view: View) => view.room?.seating === "groups";

export const isPaused = (view: View) => view.clock?.deadline === null;

export const isDeadlocked = (view: View) =>
  isPaused(view) && view.phase?.name === "revote" && (view.phase.ties ?? 0) >= TIES_BEFORE_PAUSING;

export const newestFirst = (news: Record<string, News> = {}): News[] =>
  Object.values(news).sort((a, b) => b.index - a.index);
