/** Where a phone keeps its keys to a room, and where a tab notes whose turn it is. */

import { tokenFor } from "../../../platform/net/link";
import { recall, remember } from "../../../platform/net/storage";

export interface Key {
  token: string;
  /** The rescue code for which it was cut. Scanning that code again finds the same key. */
  secret?: string;
}

export interface TabState {
  /** The token of the guest whom this tab shows: null between two guests, absent until decided. */
  holder?: string | null;
  /** The token of a rescue under way. */
  claim?: string;
}

function parsed<T>(read: () => string | null): T | null {
  try {
    return JSON.parse(read() ?? "null");
  } catch {
    return null;
  }
}

/** The phone's own key comes first. Null if it has never had another, or storage is denied. */
export function recallKeys(room: string): Key[] | null {
  const spares = parsed<Key[]>(() => recall(`spares:${room}`));
  return Array.isArray(spares) ? [{ token: tokenFor(room) }, ...spares] : null;
}

export function rememberKeys(room: string, [own, ...spares]: Key[]): void {
  if (own) remember(`token:${room}`, own.token);
  remember(`spares:${room}`, JSON.stringify(spares));
}

export const recallTabState = (room: string) =>
  parsed<TabState>(() => sessionStorage.getItem(`vampir:grip:${room}`)) ?? {};

export function rememberTabState(room: string, tabState: TabState): void {
  try {
    sessionStorage.setItem(`vampir:grip:${room}`, JSON.stringify(tabState));
  } catch {
    // After a reload the tab asks who holds the phone.
  }
}
