/** Reads from the HTTP API. A guest's first load has no room for the library: see `useFirstLoad`. */

import {
  focusManager,
  type PlaceholderDataFunction,
  QueryCache,
  QueryClient,
  QueryObserver,
  skipToken,
  useQuery,
} from "@tanstack/preact-query";
import type { Result } from "./api";
import { RETRY_MS, worthRetrying } from "./retry";

/** What is read, and of what. Nothing is asked while the second is missing. */
type Key = readonly [name: string, of: string | null | undefined, ...version: unknown[]];
type Load<T> = (of: string) => Promise<Result<T>>;

/** The library asks again only after an error. */
class NoAnswer extends Error {}

const client = new QueryClient({
  queryCache: new QueryCache({ onError: (error) => error instanceof NoAnswer || console.error(error) }),
  // Nothing is kept for a later screen, and a hall's Wi-Fi may well count as offline.
  defaultOptions: { queries: { gcTime: 0, networkMode: "always" } },
});
// Or a tab in the background would stop asking.
focusManager.setFocused(true);

/** Asks until the server gives a value or a refusal that stands. `data` is undefined meanwhile. */
export function useApi<T>(
  queryKey: Key,
  load: Load<T>,
  placeholderData?: PlaceholderDataFunction<Result<T>, Error, Result<T>, Key>,
) {
  const [, of] = queryKey;
  const ask = async (of: string) => {
    const result = await load(of);
    if (worthRetrying(result)) throw new NoAnswer(result.refusal);
    return result;
  };
  return useQuery(
    {
      queryKey,
      queryFn: of ? () => ask(of) : skipToken,
      retry: (_, error) => error instanceof NoAnswer,
      retryDelay: RETRY_MS,
      placeholderData,
    },
    client,
  );
}

function polling<T>(queryKey: Key, load: Load<T>) {
  const [, of] = queryKey;
  const ask = async (of: string) => {
    const result = await load(of);
    if (result.refusal !== undefined) throw new NoAnswer(result.refusal);
    return result.value;
  };
  return { queryKey, queryFn: of ? () => ask(of) : skipToken, retry: false } as const;
}

/** The latest value, asked for again and again until one `isFinal`. A refusal leaves the last in place. */
export function usePoll<T>(key: Key, load: Load<T>, everyMs: number, isFinal?: (value: T) => boolean) {
  return useQuery<T, Error, T, Key>(
    {
      ...polling(key, load),
      refetchInterval: ({ state: { data } }) => (data !== undefined && isFinal?.(data) ? false : everyMs),
    },
    client,
  ).data;
}

/** `usePoll` outside a component, from a value that is known, for as long as the page lives. */
export function poll<T>(key: Key, load: Load<T>, everyMs: number, known: T, onValue: (value: T) => void) {
  new QueryObserver<T, Error, T, T, Key>(client, {
    ...polling(key, load),
    initialData: known,
    refetchOnMount: false,
    refetchInterval: everyMs,
  }).subscribe(({ data }) => data !== undefined && onValue(data));
}

/** Asks again. The last answer stays meanwhile, and one that is on its way is dropped. */
export const refresh = (name: string) => void client.invalidateQueries({ queryKey: [name] });

/** For a change of who is asking. */
export const refreshAll = () => client.invalidateQueries();

/** Asks again, with no answer meanwhile. */
export const reset = (name: string) => void client.resetQueries({ queryKey: [name] });

/** Gives a poll the value that a change has just returned. */
export function setPolled<T>(key: Key, value: T): void {
  client.setQueryData(key, value);
  refresh(key[0]);
}
