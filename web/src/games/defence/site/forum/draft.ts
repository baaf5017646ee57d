import { useState } from "preact/hooks";
import { randomId, recall, remember } from "../../../../platform/net/storage";

const EMPTY = { key: "", title: "", text: "" };
export type Draft = typeof EMPTY;

/**
 * What is being written, kept on this device under `name`. Each wording has a key of its own: sent twice it
 * is stored once, and a change made after a lost answer is not taken for a repeat and dropped.
 */
export function useDraft(name: string) {
  const stored = `forum:draft:${name}`;
  const [draft, setDraft] = useState<Draft>(() => ({ ...EMPTY, ...JSON.parse(recall(stored) || "{}") }));

  function keep(next: Draft) {
    setDraft(next);
    remember(stored, JSON.stringify(next));
  }
  return {
    draft,
    edit: (change: Partial<Draft>) => keep({ ...draft, ...change, key: randomId(12) }),
    clear: () => keep(EMPTY),
  };
}
