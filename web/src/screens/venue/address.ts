import { signal } from "@preact/signals";
import { call } from "../../platform/net/api";
import type { RoomCard } from "../../protocol";

const EVERY_MS = 4000;

const refreshers: (() => Promise<void>)[] = [];

/** The same card, but whatever draws its address is redrawn when the server's changes. Once for a page. */
export function followAddress(card: RoomCard): RoomCard {
  const latest = signal(card);
  const refresh = async () => {
    const { value } = await call<RoomCard>("GET", `rooms/${card.id}`);
    if (value && value.address !== latest.peek().address) latest.value = value;
  };
  const keepAsking = () => setTimeout(() => refresh().then(keepAsking), EVERY_MS);
  refreshers.push(refresh);
  keepAsking();
  return {
    ...card,
    get address() {
      return latest.value.address;
    },
    get join_url() {
      return latest.value.join_url;
    },
  };
}

/** For the page that has just changed it. */
export const refreshAddress = () => Promise.all(refreshers.map((refresh) => refresh()));
