import type { RoomView } from "../../protocol";

/** What every game's view has: the room, and a phase. Of a phase's names only "lobby" and "final" are shared. */
export interface AnyView extends RoomView {
  phase?: { id: number; name: string; round: number };
}

/** Applies a frame's parts. Fields that no part names keep their identity, so they need no redrawing. */
export function patched<V extends AnyView>(view: AnyView, parts: Record<string, unknown>[]): V {
  const next: Record<string, unknown> = { ...view };
  const copied = new Set<string>();
  for (const part of parts) {
    for (const [key, value] of Object.entries(part)) {
      const [field = "", id] = key.split("/");
      if (id !== undefined && !copied.has(field)) {
        next[field] = { ...(next[field] as object) };
        copied.add(field);
      }
      const holder = id === undefined ? next : (next[field] as Record<string, unknown>);
      if (value === null) delete holder[id ?? field];
      else holder[id ?? field] = value;
    }
  }
  return next as V;
}
