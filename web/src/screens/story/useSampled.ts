import { useEffect, useState } from "preact/hooks";

const GLANCE_MS = 30;

/**
 * A value that follows from the time, redrawn when it changes. It is looked up again and again rather than
 * awaited with a timer, since the estimate of the server's clock can be corrected at any moment.
 */
export function useSampled<T>(look: () => T, running = true): T {
  const seen = look();
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => look() !== seen && redraw((count) => count + 1), GLANCE_MS);
    return () => clearInterval(timer);
  });
  return seen;
}
