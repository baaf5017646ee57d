import { useState } from "preact/hooks";
import type { Result } from "../../../platform/net/api";
import { useFetched } from "../../../platform/net/useFetched";

/** Fetches a list. While it is fetched again, the last one stays on show. */
export function useList<T>(load: () => Promise<Result<T[]>>): [Result<T[]> | null, () => void] {
  const [last, setLast] = useState({ round: 1, list: null as Result<T[]> | null });
  const list = useFetched(String(last.round), load) ?? last.list;
  return [list, () => setLast(({ round }) => ({ round: round + 1, list }))];
}
