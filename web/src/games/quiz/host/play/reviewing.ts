import type { QuizView, Written } from "../../../../protocol";

/** Guests' texts that count as one. */
export interface Group extends Written {
  count: number;
  state: "waiting" | "approved" | "refused";
}

/** In the order in which they came, so that a new one moves none under the host's thumb. */
export function groupsOf({ written = {}, approved = [], refused = [] }: QuizView): Group[] {
  const shown = new Map(approved.map(({ id, text }) => [id, text]));
  const barred = new Set(refused);
  const groups = new Map<string, Group>();
  for (const { id, text } of Object.values(written).flat()) {
    const state = shown.has(id) ? "approved" : barred.has(id) ? "refused" : "waiting";
    groups.set(id, {
      id,
      text: shown.get(id) ?? groups.get(id)?.text ?? text,
      count: (groups.get(id)?.count ?? 0) + 1,
      state,
    });
  }
  return [...groups.values()];
}
