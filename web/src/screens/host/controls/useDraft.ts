import { useRef, useState } from "preact/hooks";

/**
 * A setting that shows each change at once. One change travels at a time and the newest follows it, so fast
 * taps neither flood the room nor get lost. After the last answer, the stored value shows again.
 */
export function useDraft<T>(stored: T, store: (value: T) => Promise<unknown>): [T, (value: T) => void] {
  const [draft, setDraft] = useState<{ value: T } | null>(null);
  const newest = useRef<{ value: T } | null>(null);

  const change = async (value: T) => {
    const travelling = newest.current !== null;
    newest.current = { value };
    setDraft(newest.current);
    if (travelling) return;
    let sent: { value: T };
    do {
      sent = newest.current;
      await store(sent.value);
    } while (sent !== newest.current);
    newest.current = null;
    setDraft(null);
  };

  return [draft ? draft.value : stored, change];
}
