import { Search } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { search } from "../i18n/names";
import { t } from "../locales";
import "./SearchList.css";

interface Props<T> {
  /** Shown in the order given: sort with `byName` unless the server has. */
  items: readonly T[];
  /** Names the list for screen readers. */
  label: string;
  /** A shorter list goes without the search field. */
  searchFrom?: number;
  /** Draws one item. `<button class="search-row" aria-pressed>` gives the usual look. */
  children(item: T): ComponentChildren;
}

/** Names under a search field that ignores case and diacritics. The field sticks to the top while they scroll. */
export function SearchList<T extends { id: string; name: string }>(props: Props<T>) {
  const { items, label, searchFrom = 0, children } = props;
  const [typed, setTyped] = useState("");
  const searchable = items.length >= searchFrom || typed !== "";
  const found = search(items, typed);
  return (
    <div class="search-list">
      {searchable && <SearchField label={t("searchList.search")} value={typed} onChange={setTyped} />}
      <ul aria-label={label}>
        {found.map((item) => (
          <li key={item.id}>{children(item)}</li>
        ))}
      </ul>
      <div role="status">
        {typed && found.length === 0 && <p class="search-none">{t("searchList.none")}</p>}
      </div>
    </div>
  );
}

export function SearchField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(value: string): void;
}) {
  return (
    <label class="search-field">
      <Search size={20} aria-hidden="true" />
      <input
        class="field"
        type="search"
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="search"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
      />
    </label>
  );
}
