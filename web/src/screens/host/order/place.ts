import type { RunningOrder } from "../../../protocol";

/** The item last stepped to, and the one after it. */
export function placeIn({ items, at }: RunningOrder) {
  const place = items.findIndex(({ id }) => id === at);
  return { place, now: items[place], next: items[place + 1] };
}
