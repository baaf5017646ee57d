import { useEffect, useState } from "preact/hooks";
import type { Result } from "./api";

const RETRY_MS = 700;

/** Fetches by `key`, asking again while the server is away or a service is catching up. Null meanwhile. */
export function useFetched<T>(
  key: string | null | undefined,
  load: (key: string) => Promise<Result<T>>,
): Result<T> | null {
  const [fetched, setFetched] = useState<{ key: string; result: Result<T> } | null>(null);
  useEffect(() => {
    if (!key) return;
    let wanted = true;
    const ask = async () => {
      const result = wanted ? await load(key) : null;
      if (result?.refusal === "unavailable" || result?.refusal === "no_finished_game")
        setTimeout(ask, RETRY_MS);
      else if (result && wanted) setFetched({ key, result });
    };
    ask();
    return () => {
      wanted = false;
    };
  }, [key, load]);
  return fetched && fetched.key === key ? fetched.result : null;
}
