import { useLayoutEffect, useState } from "preact/hooks";
import type { Draft } from "./draft";
import { keepUnsaved, newSlot, unsavedOf } from "./unsaved";

/**
 * Keeps an editor's draft on the device, or nothing while it is null. The draft moves out of the slot `from`
 * in which it was found; if another tab is still editing that one, it puts its own back.
 */
export function useKept(host: string, set: string, draft: Draft | null, from?: string) {
  const [slot] = useState(() => newSlot(set));
  const [failed, setFailed] = useState(false);
  const ofSet = () => unsavedOf(host).filter((one) => one.set === set && one.slot !== slot);
  const [others, setOthers] = useState(() => ofSet().filter((one) => one.slot !== from));

  useLayoutEffect(() => {
    const keep = () => setFailed(!keepUnsaved(host, slot, draft) && draft !== null);
    const follow = () => {
      if (draft && !unsavedOf(host).some((one) => one.slot === slot)) keep();
      setOthers(ofSet());
    };
    keep();
    addEventListener("storage", follow);
    // The last written is opened first, so a reload finds this tab's own.
    addEventListener("pagehide", keep);
    return () => {
      removeEventListener("storage", follow);
      removeEventListener("pagehide", keep);
    };
  }, [host, slot, draft]);

  useLayoutEffect(() => {
    const moved = !draft || unsavedOf(host).some((one) => one.slot === slot);
    if (from && moved) keepUnsaved(host, from, null);
  }, [host, from]);

  useLayoutEffect(() => {
    if (!failed) return;
    const ask = (event: BeforeUnloadEvent) => {
      event.preventDefault();
      event.returnValue = true;
    };
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [failed]);

  return { failed, others, forget: () => keepUnsaved(host, slot, null) };
}
