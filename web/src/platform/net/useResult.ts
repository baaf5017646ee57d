import { useRef } from "preact/hooks";
import type { Result } from "./api";
import { useApi } from "./query";

/** A room's standings, or a game's story. The server puts the public names in, so `version` must change with them. */
export function useResult<T>(
  what: "standings" | "story",
  of: string | null | undefined,
  version: unknown,
  load: (of: string) => Promise<Result<T>>,
): Result<T> | null {
  const { data, failureCount, isPlaceholderData } = useApi([what, of, version], load, (last, query) =>
    query?.queryKey[1] === of ? last : undefined,
  );
  // The last answer stays while the next is on its way, but not through an outage: it may hold a hidden name.
  const failed = useRef(false);
  failed.current = failureCount > 0 || (failed.current && isPlaceholderData);
  return failed.current && data?.value ? null : (data ?? null);
}
