import { useEffect, useRef } from "preact/hooks";

/** Acts `ms` after `cause` last changed, unless it is falsy. */
export function useDelay(cause: unknown, ms: number, act?: () => void): void {
  const latest = useRef(act);
  latest.current = act;
  useEffect(() => {
    if (!cause) return;
    const timer = setTimeout(() => latest.current?.(), ms);
    return () => clearTimeout(timer);
  }, [cause, ms]);
}
