import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../../platform/net/api";
import { randomId } from "../../../platform/net/storage";
import { type DocumentKind, isOwnSave, type Revised, type Saved } from "./documents";
import { keepUnsaved, storageOf, unsavedIn } from "./unsaved";

export const BLANK = "new";

export interface Opened<S, D> {
  id: string;
  /** Null for a document that the server does not have. */
  saved: S | null;
  draft: D;
  /** Where on this device the draft was found. */
  slot?: string;
}

/** The page names a new document, so that a save can be repeated without making a second one. */
export const newDocumentId = () => randomId(8);

/** `#ID` is a document. `#ID/SOURCE` is one that begins blank or as a copy, until it is saved. */
export function useAddress(): string {
  const [address, setAddress] = useState(location.hash.slice(1));
  useEffect(() => {
    const follow = () => {
      setAddress(location.hash.slice(1));
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return address;
}

export function begin(source: string): void {
  location.hash = `${newDocumentId()}/${source}`;
}

/** This device's unsaved work comes first, then the saved document, then what a new one begins from. */
export async function openAt<S extends Saved, D extends Revised>(
  kind: DocumentKind<S, D>,
  host: string,
  address: string,
  slot?: string,
): Promise<Result<Opened<S, D>>> {
  const [id = "", source] = address.split("/");
  const found = await kind.open(id);
  if (found.refusal && found.refusal !== kind.missing) return found;
  const saved = found.value ?? null;
  const latest = saved && kind.draftOf(saved);
  const storage = storageOf(kind, host);
  const kept = unsavedIn<D>(storage).filter((one) => one.id === id);
  // They are alike if a save got through and its answer did not.
  const spent = kept.filter(({ draft }) => latest && kind.contentOf(draft) === kind.contentOf(latest));
  for (const one of spent) keepUnsaved(storage, one.slot, null);
  const left = kept.filter((one) => !spent.includes(one));
  const chosen = left.find((one) => one.slot === slot) ?? left[0];
  if (chosen) {
    const revision = saved && isOwnSave(saved, chosen.draft) ? saved.revision : chosen.draft.revision;
    return { value: { id, saved, draft: { ...chosen.draft, revision }, slot: chosen.slot } };
  }
  if (latest) return { value: { id, saved, draft: latest } };
  if (!source) return { refusal: kind.missing };
  const first = source === BLANK ? await kind.blank() : await copied(kind, source);
  return first.refusal ? first : { value: { id, saved, draft: first.value } };
}

async function copied<S extends Saved, D extends Revised>(
  kind: DocumentKind<S, D>,
  source: string,
): Promise<Result<D>> {
  const original = await kind.open(source);
  if (original.refusal) return original;
  return { value: { ...kind.copyOf(kind.draftOf(original.value)), revision: 0 } };
}
