import { useMemo, useRef, useState } from "preact/hooks";
import { search } from "../../../platform/i18n/names";
import { kindOf } from "../kinds";
import type { Card } from "./draft";
import { usePages } from "./usePages";

const PAGE = 50;
const SEARCH_FROM = 20;

/**
 * The cards in view: a page of those that match the search. A card that is opened, or at which a check has
 * stopped, is brought into view wherever it is.
 */
export function useFound(cards: Card[], open: string | null, checks: number) {
  const [typed, setTyped] = useState("");
  const last = useRef({ open: null as string | null, checks, wanted: undefined as string | undefined });
  const moved = open !== last.current.open || checks !== last.current.checks;
  const wanted = last.current.wanted ?? (moved ? open : null);
  last.current = { open, checks, wanted: undefined };

  // Searched when the words change and not when the cards do, so that one being rewritten stays.
  const hidden = useMemo(() => {
    if (!typed.trim()) return new Set<string>();
    const named = cards.map((card) => ({ key: card.key, name: textOf(card) }));
    const matching = new Set(search(named, typed));
    return new Set(named.filter((one) => !matching.has(one)).map(({ key }) => key));
  }, [typed]);
  if (wanted) hidden.delete(wanted);
  const found = hidden.size ? cards.filter(({ key }) => !hidden.has(key)) : cards;
  const pages = usePages(found, PAGE, wanted ? found.findIndex(({ key }) => key === wanted) : -1);

  return {
    ...pages,
    typed,
    searchable: cards.length >= SEARCH_FROM || typed !== "",
    search(text: string) {
      pages.restart();
      setTyped(text);
    },
    /** At the next drawing. */
    reveal(key?: string) {
      last.current.wanted = key;
    },
  };
}

const textOf = (card: Card) =>
  [
    card.question,
    ...kindOf(card)
      .gist(card)
      .map(({ text }) => text),
  ].join("\n");
