import { useLayoutEffect, useState } from "preact/hooks";
import { keepUnsaved, newSlot, unsavedIn } from "./unsaved";

/**
 * Keeps an editor's draft on the device, or nothing while it is null. The draft moves out of the slot `from`
 * in which it was found; if another tab is still editing that one, it puts its own back.
 */
export function useKept<D extends object>(storage: string, id: string, draft: D | null, from?: string) {
  const [slot] = useState(() => newSlot(id));
  const [failed, setFailed] = useState(false);
  const ofDocument = () => unsavedIn<D>(storage).filter((one) => one.id === id && one.slot !== slot);
  const [others, setOthers] = useState(() => ofDocument().filter((one) => one.slot !== from));

  useLayoutEffect(() => {
    const keep = () => setFailed(!keepUnsaved(storage, slot, draft) && draft !== null);
    const follow = () => {
      if (draft && !unsavedIn(storage).some((one) => one.slot === slot)) keep();
      setOthers(ofDocument());
    };
    keep();
    addEventListener("storage", follow);
    // The last written is opened first, so a reload finds this tab's own.
    addEventListener("pagehide", keep);
    return () => {
      removeEventListener("storage", follow);
      removeEventListener("pagehide", keep);
    };
  }, [storage, slot, draft]);

  useLayoutEffect(() => {
    const moved = !draft || unsavedIn(storage).some((one) => one.slot === slot);
    if (from && moved) keepUnsaved(storage, from, null);
  }, [storage, from]);

  useLayoutEffect(() => {
    if (!failed) return;
    const ask = (event: BeforeUnloadEvent) => {
      event.preventDefault();
      event.returnValue = true;
    };
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [failed]);

  return { failed, others, forget: () => keepUnsaved(storage, slot, null) };
}
