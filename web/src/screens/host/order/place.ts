import type { RunningOrder } from "../../../protocol";

/** The item last stepped to, and those on either side of it. */
export function placeIn({ items, at }: RunningOrder) {
  const place = items.findIndex(({ id }) => id === at);
  return { place, before: items[place - 1], now: items[place], next: items[place + 1] };
}
