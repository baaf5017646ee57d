import { useLayoutEffect } from "preact/hooks";

/** Keeps the display on. Browsers allow it only on https and localhost, and drop the lock when the tab hides. */
export function useKeepAwake(): void {
  useLayoutEffect(() => {
    if (!("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, []);
}
