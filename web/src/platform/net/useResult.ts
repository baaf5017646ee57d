import { useRef } from "preact/hooks";
import type { Result } from "./api";
import { useApi } from "./query";
import type { AnyView } from "./view";

/** A finished game's standings or story. The server puts the public names in, so it is asked again when they change. */
export function useResult<T>(
  what: "standings" | "story",
  game: string | null | undefined,
  names: AnyView["names"],
  load: (game: string) => Promise<Result<T>>,
): Result<T> | null {
  const { data, failureCount, isPlaceholderData } = useApi([what, game, names], load, (last, query) =>
    query?.queryKey[1] === game ? last : undefined,
  );
  // The last answer stays while the next is on its way, but not through an outage: it may hold a hidden name.
  const failed = useRef(false);
  failed.current = failureCount > 0 || (failed.current && isPlaceholderData);
  return failed.current && data?.value ? null : (data ?? null);
}
