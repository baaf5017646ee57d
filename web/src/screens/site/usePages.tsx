import { signal } from "@preact/signals";
import { call } from "../../platform/net/api";
import { useApi } from "../../platform/net/query";
import { Pager } from "./Pager";

/** The cursors that led to each list's page. They outlive the list, so that Back finds it where it was. */
const trails = signal<Record<string, string[]>>({});

/** One page of a list that takes `after=<next>`, and its pager. `refresh(name)` asks for it again. */
export function usePages<T extends { next: string | null }>(
  name: string,
  path: string,
  filter: Record<string, string> = {},
) {
  const address = (more?: object) => `${path}?${new URLSearchParams({ ...filter, ...more })}`;
  const trail = trails.value[address()] ?? [];
  const after = trail[trail.length - 1];
  const list = useApi(
    [name, address(after ? { after } : {})],
    (of) => call<T>("GET", of),
    (last) => last,
  );
  const next = list.data?.value?.next;

  function turn(page: number) {
    if (list.isPlaceholderData) return;
    trails.value = { ...trails.value, [address()]: [...trail, next ?? ""].slice(0, page - 1) };
  }
  return { list, pager: <Pager page={trail.length + 1} more={Boolean(next)} onTurn={turn} /> };
}
