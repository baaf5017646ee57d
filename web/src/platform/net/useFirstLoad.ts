import { useEffect, useState } from "preact/hooks";
import type { Result } from "./api";
import { RETRY_MS, worthRetrying } from "./retry";

/** `useApi` for what a guest loads before joining, where the query library would break the limit of 100 KB. */
export function useFirstLoad<T>(
  key: string | null | undefined,
  load: (key: string) => Promise<Result<T>>,
): Result<T> | null {
  const [fetched, setFetched] = useState<{ key: string; result: Result<T> } | null>(null);
  useEffect(() => {
    if (!key) return;
    let wanted = true;
    const ask = async () => {
      const result = wanted ? await load(key) : null;
      if (result && worthRetrying(result)) setTimeout(ask, RETRY_MS);
      else if (result && wanted) setFetched({ key, result });
    };
    ask();
    return () => {
      wanted = false;
    };
  }, [key, load]);
  return fetched && fetched.key === key ? fetched.result : null;
}
