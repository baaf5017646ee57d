import type { MediaSize } from "../../protocol";
import { foundRoom } from "../net/api";

/** Takes a key from the room's view, and a size or a stage. */
export const shownMedia = (key: string, version: MediaSize | number) =>
  `/api/rooms/${foundRoom.value}/media/${key}/${version}`;

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;

/** Tries until it succeeds or is stopped. The pauses are uneven, so that a hall does not ask in step. */
export function keepTrying(attempt: () => Promise<void>, onFailure?: (count: number) => void): () => void {
  let [failures, stopped, timer] = [0, false, 0];
  const run = () =>
    attempt().catch(() => {
      if (stopped) return;
      const pause = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
      timer = window.setTimeout(run, pause * (1 + Math.random()));
      onFailure?.(failures);
    });
  run();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
