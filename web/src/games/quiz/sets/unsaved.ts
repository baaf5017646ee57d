import { randomId, recall, remember } from "../../../platform/net/storage";
import type { Draft } from "./draft";

/** Each open editor writes to a slot of its own, so that no tab can replace or forget another's draft. */
export const newSlot = (set: string) => `${set}/${randomId(4)}`;

export interface Unsaved {
  slot: string;
  set: string;
  draft: Draft;
}

function bySlot(host: string): Record<string, Draft> {
  try {
    return JSON.parse(recall(`drafts:${host}`) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** A host's drafts on this device, the last written first. */
export const unsavedOf = (host: string): Unsaved[] =>
  Object.entries(bySlot(host))
    .map(([slot, draft]) => ({ slot, set: slot.replace(/\/.*/, ""), draft }))
    .reverse();

/** Null forgets it. False if the browser's storage is full or denied. */
export function keepUnsaved(host: string, slot: string, draft: Draft | null): boolean {
  const { [slot]: _, ...others } = bySlot(host);
  const stored = JSON.stringify({ ...others, [slot]: draft ?? undefined });
  remember(`drafts:${host}`, stored);
  return recall(`drafts:${host}`) === stored;
}
