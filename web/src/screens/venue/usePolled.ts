import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../platform/net/api";

/** The latest that `load` gave, asked again and again. The setter drops any answer that is on its way. */
export function usePolled<T>(
  key: string | undefined,
  load: (key: string) => Promise<Result<T>>,
  everyMs: number,
) {
  const [latest, setLatest] = useState<T>();
  const [given, setGiven] = useState(0);
  useEffect(() => {
    if (!key) return;
    let wanted = true;
    const ask = async () => {
      const result = wanted && (await load(key));
      if (!result || !wanted) return;
      if (result.refusal === undefined) setLatest(result.value);
      setTimeout(ask, everyMs);
    };
    ask();
    return () => {
      wanted = false;
    };
  }, [key, load, everyMs, given]);
  const give = (value: T) => {
    setLatest(value);
    setGiven((count) => count + 1);
  };
  return [latest, give] as const;
}
