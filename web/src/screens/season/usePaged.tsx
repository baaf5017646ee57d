import { useEffect, useState } from "preact/hooks";
import { SEASON_PAGE } from "../../platform/constants";
import { SearchField } from "../../platform/ui/SearchList";
import { Pager } from "../site/Pager";
import { useSeasonApi } from "./api";
import { t } from "./locales";

const SEARCH_FROM = 12;
const TYPING_MS = 250;

/** One page of a list of regulars, with its search field and its pager. */
export function usePaged<T extends { count: number }>(path: string) {
  const [typed, setTyped] = useState("");
  const [{ search, page }, ask] = useState({ search: "", page: 1 });
  useEffect(() => {
    if (typed.trim() === search) return;
    const timer = setTimeout(() => ask({ search: typed.trim(), page: 1 }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed, search]);
  const offset = String((page - 1) * SEASON_PAGE);
  const list = useSeasonApi<T>(`${path}?${new URLSearchParams({ search: search.slice(0, 100), offset })}`);
  const count = list.data?.value?.count ?? 0;
  const pages = Math.ceil(count / SEASON_PAGE);
  const searchable = count >= SEARCH_FROM || typed || search || list.isPlaceholderData;
  return {
    list,
    searched: search !== "",
    field: searchable && <SearchField label={t("paged.search")} value={typed} onChange={setTyped} />,
    pager: <Pager page={page} pages={pages} more={page < pages} onTurn={(to) => ask({ search, page: to })} />,
  };
}
