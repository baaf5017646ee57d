import { useMemo, useRef, useState } from "preact/hooks";
import { randomId } from "../../../platform/net/storage";
import type { Refusal } from "../../../protocol";
import { type DocumentKind, isOwnSave, type Revised, type Saved } from "./documents";
import type { Opened } from "./opening";
import { keepUnsaved, newSlot, storageOf } from "./unsaved";
import { useKept } from "./useKept";

/**
 * A draft, kept on the device for as long as it may differ from what the server has. One that was never
 * saved is not worth keeping while it is still as `untouched`.
 */
export function useDocument<S extends Saved, D extends Revised>(
  kind: DocumentKind<S, D>,
  host: string,
  opened: Opened<S, D>,
  untouched?: () => D,
) {
  const [saved, setSaved] = useState(opened.saved);
  const [draft, setDraft] = useState(opened.draft);
  const [saving, setSaving] = useState(false);
  const [refusal, setRefusal] = useState(() => conflictOf(kind, opened));
  const savedContent = useMemo(() => {
    const base = saved ? kind.draftOf(saved) : untouched?.();
    return base && kind.contentOf(base);
  }, [saved]);
  const content = useMemo(() => kind.contentOf(draft), [draft]);
  const changed = content !== savedContent || !!draft.unanswered?.length;
  const storage = storageOf(kind, host);
  const kept = useKept(storage, opened.id, changed ? draft : null, opened.slot);
  const typed = useRef(draft);
  typed.current = draft;

  async function send(id: string, sent: D, revision: number): Promise<S | undefined> {
    const save_id = randomId(6);
    setSaving(true);
    setDraft((latest) => ({ ...latest, unanswered: [...(latest.unanswered ?? []), save_id] }));
    let result = await kind.save(id, sent, { revision, save_id });
    if (result.refusal === kind.changed) {
      const found = await kind.open(id);
      if (!found.value) result = found;
      else if (isOwnSave(found.value, draft))
        result = await kind.save(id, sent, { revision: found.value.revision, save_id });
    }
    setSaving(false);
    setRefusal(result.refusal ?? null);
    return result.value;
  }
  /** What was typed meanwhile stays. */
  const after = ({ revision }: S): D => ({ ...typed.current, revision, unanswered: [] });

  return {
    draft,
    setDraft,
    saved,
    changed,
    saving,
    refusal,
    /** The device could not keep the draft. */
    unkept: kept.failed,
    /** Drafts of this document that were written in other tabs. */
    others: kept.others.filter((one) => ![content, savedContent].includes(kind.contentOf(one.draft))),
    forget: kept.forget,
    async save(): Promise<boolean> {
      const stored = await send(opened.id, draft, draft.revision);
      if (!stored) return false;
      setSaved(stored);
      setDraft(after(stored));
      return true;
    },
    async saveCopy(id: string): Promise<boolean> {
      const stored = await send(id, kind.copyOf(draft), 0);
      if (!stored) return false;
      kept.forget();
      keepUnsaved(storage, newSlot(id), kind.copyOf(after(stored)));
      return true;
    },
  };
}

/** A draft that the document has moved on from says so at once, or it would pass for the saved one. */
function conflictOf(
  { changed, missing }: { changed: Refusal; missing: Refusal },
  { saved, draft }: Opened<Saved, Revised>,
): Refusal | null {
  if (draft.revision === (saved?.revision ?? 0)) return null;
  return saved ? changed : missing;
}
