import { signal } from "@preact/signals";
import { roomById } from "../../platform/net/api";
import { poll, refresh } from "../../platform/net/query";
import type { RoomCard } from "../../protocol";

const EVERY_MS = 4000;

/** The same card, but whatever draws its address is redrawn when the server's changes. Once for a page. */
export function followAddress(card: RoomCard): RoomCard {
  const latest = signal(card);
  poll(["address", card.id], roomById, EVERY_MS, card, (value) => {
    if (value.address !== latest.peek().address) latest.value = value;
  });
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
export const refreshAddress = () => refresh("address");
