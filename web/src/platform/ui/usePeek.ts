import { useEffect, useState } from "preact/hooks";

const SCREEN_READER_PEEK_MS = 12_000;

/**
 * Shows a secret only while a button is held, by finger, mouse, Space or Enter. Spread `handlers` on a
 * `<button class="holdable">`, and keep the secret out of the page unless `open`.
 */
export function usePeek() {
  const [by, setBy] = useState<"hold" | "click" | null>(null);
  const close = () => setBy(null);

  useEffect(() => {
    const hide = () => setBy(null);
    addEventListener("blur", hide);
    document.addEventListener("visibilitychange", hide);
    const timer = by === "click" ? setTimeout(hide, SCREEN_READER_PEEK_MS) : undefined;
    return () => {
      removeEventListener("blur", hide);
      document.removeEventListener("visibilitychange", hide);
      clearTimeout(timer);
    };
  }, [by]);

  const onKey = (next: "hold" | null) => (event: KeyboardEvent) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    setBy(next);
  };

  return {
    open: by !== null,
    handlers: {
      onPointerDown: (event: PointerEvent) => {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        setBy("hold");
      },
      onPointerUp: close,
      onPointerCancel: close,
      onBlur: close,
      onKeyDown: onKey("hold"),
      onKeyUp: onKey(null),
      onContextMenu: (event: Event) => event.preventDefault(),
      // A screen reader cannot hold: its click, which comes from no pointer, opens and closes.
      onClick: (event: MouseEvent) => event.detail === 0 && setBy(by ? null : "click"),
    },
  };
}
