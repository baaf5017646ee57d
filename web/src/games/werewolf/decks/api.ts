import { keepPreviousData } from "@tanstack/preact-query";
import { call } from "../../../platform/net/api";
import { refresh, useApi } from "../../../platform/net/query";
import type { DeckShelf, ReadyDeck, Rules, SavedDeck } from "../../../protocol";

const askReady = (order: string) => call<ReadyDeck[]>("POST", "decks/ready", JSON.parse(order));

export function useReadyDecks(seats: number, rules: Rules) {
  const order = JSON.stringify({ seats, rules: { ...rules, theme: null } });
  return useApi(["ready decks", order], askReady, keepPreviousData).data?.value;
}

export const useSavedDecks = () =>
  useApi(["saved decks", "mine"], () => call<DeckShelf>("GET", "decks/saved")).data?.value?.decks;

async function change(method: string, query: string, body?: SavedDeck) {
  const result = await call<DeckShelf>(method, `decks/saved${query}`, body);
  refresh("saved decks");
  return result;
}

export const saveDeck = (saved: SavedDeck) => change("PUT", "", saved);

export const deleteDeck = (name: string) => change("DELETE", `?${new URLSearchParams({ name })}`);
