import { useCallback, useState } from "preact/hooks";
import type { Result } from "./api";
import { useFetched } from "./useFetched";
import type { AnyView } from "./view";

/** A finished game's standings or story. The server puts the public names in, so it is asked again when they change. */
export function useResult<T>(
  game: string | null | undefined,
  names: AnyView["names"],
  load: (game: string) => Promise<Result<T>>,
): Result<T> | null {
  const [failed, setFailed] = useState(false);
  const reload = useCallback(
    async (game: string) => {
      const result = await load(game);
      setFailed(Boolean(result.refusal));
      return result;
    },
    [load, JSON.stringify(names)],
  );
  const fetched = useFetched(game, reload);
  // The last answer stays while the next is on its way, but not through an outage: it may hold a hidden name.
  return failed && fetched?.value ? null : fetched;
}
