import { randomId, recall, remember } from "../../../platform/net/storage";
import { packed, unpacked } from "./packing";

/** Each open editor writes to a slot of its own, so that no tab can replace or forget another's draft. */
export const newSlot = (id: string) => `${id}/${randomId(4)}`;

export interface Unsaved<D> {
  slot: string;
  /** The document's. */
  id: string;
  draft: D;
}

/** Names a host's drafts of one kind on this device. */
export const storageOf = (kind: { storage: string }, host: string) => `${kind.storage}:${host}`;

function bySlot(storage: string): Record<string, object> {
  try {
    return JSON.parse(recall(storage) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** The last written first. */
export const unsavedIn = <D>(storage: string): Unsaved<D>[] =>
  Object.entries(bySlot(storage))
    .map(([slot, draft]) => ({ slot, id: slot.replace(/\/.*/, ""), draft: unpacked<D>(draft) }))
    .reverse();

/** Null forgets it. False if the browser's storage is full or denied. */
export function keepUnsaved(storage: string, slot: string, draft: object | null): boolean {
  const { [slot]: _, ...others } = bySlot(storage);
  const stored = JSON.stringify({ ...others, [slot]: draft ? packed(draft) : undefined });
  remember(storage, stored);
  return recall(storage) === stored;
}
