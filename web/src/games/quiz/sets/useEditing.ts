import { useMemo, useRef, useState } from "preact/hooks";
import { randomId } from "../../../platform/net/storage";
import type { QuestionSet, Refusal } from "../../../protocol";
import { openSet, saveSet } from "./api";
import { blankDraft, contentOf, type Draft, draftOf, isOwnSave, questionsOf } from "./draft";
import { keepUnsaved, newSlot } from "./unsaved";
import { useKept } from "./useKept";

export interface Opened {
  id: string;
  /** Null for a set that the server does not have. */
  saved: QuestionSet | null;
  draft: Draft;
  /** Where on this device the draft was found. */
  slot?: string;
}

/** A draft, kept on the device for as long as it may differ from what the server has. */
export function useEditing(host: string, opened: Opened) {
  const [saved, setSaved] = useState(opened.saved);
  const [draft, setDraft] = useState(opened.draft);
  const [saving, setSaving] = useState(false);
  const [refusal, setRefusal] = useState(() => conflictOf(opened));
  const savedContent = useMemo(() => contentOf(saved ? draftOf(saved) : blankDraft()), [saved]);
  const content = contentOf(draft);
  const changed = content !== savedContent || !!draft.unanswered?.length;
  const kept = useKept(host, opened.id, changed ? draft : null, opened.slot);
  const typed = useRef(draft);
  typed.current = draft;

  async function send(id: string, title: string, revision: number): Promise<QuestionSet | undefined> {
    const edit = { title, questions: questionsOf(draft), revision, save_id: randomId(6) };
    setSaving(true);
    setDraft((latest) => ({ ...latest, unanswered: [...(latest.unanswered ?? []), edit.save_id] }));
    let result = await saveSet(id, edit);
    if (result.refusal === "set_changed") {
      const found = await openSet(id);
      if (!found.value) result = found;
      else if (isOwnSave(found.value, draft))
        result = await saveSet(id, { ...edit, revision: found.value.revision });
    }
    setSaving(false);
    setRefusal(result.refusal ?? null);
    return result.value;
  }
  /** What was typed meanwhile stays. */
  const after = (set: QuestionSet): Draft => ({ ...typed.current, revision: set.revision, unanswered: [] });

  return {
    draft,
    setDraft,
    saved,
    changed,
    saving,
    refusal,
    /** The device could not keep the draft. */
    unkept: kept.failed,
    /** Drafts of this set that were written in other tabs. */
    others: kept.others.filter((one) => ![content, savedContent].includes(contentOf(one.draft))),
    forget: kept.forget,
    async save(): Promise<boolean> {
      const set = await send(opened.id, draft.title, draft.revision);
      if (!set) return false;
      setSaved(set);
      setDraft(after(set));
      return true;
    },
    async saveAs(id: string, title: string): Promise<boolean> {
      const set = await send(id, title, 0);
      if (!set) return false;
      kept.forget();
      keepUnsaved(host, newSlot(id), { ...after(set), title });
      return true;
    },
  };
}

export type Editing = ReturnType<typeof useEditing>;

/** A draft that the set has moved on from says so at once, or it would pass for the saved set. */
function conflictOf({ saved, draft }: Opened): Refusal | null {
  if (draft.revision === (saved?.revision ?? 0)) return null;
  return saved ? "set_changed" : "no_such_set";
}
