import type { ComponentChildren, Ref } from "preact";
import { SearchList } from "../../../../platform/ui/SearchList";
import type { Named } from "../../../../protocol";
import { Mark } from "../../../../screens/player/choosing/Receipt";
import { pickName } from "../../terms";
import { t } from "../locales";
import { PASS } from "./useChoice";
import "../../../../screens/player/choosing/Chooser.css";
import "./NameList.css";

const SEARCH_FROM = 8;

export const nameIn = (options: Named[], pick = "") =>
  pick === PASS ? t("nameList.pass") : pickName(pick, (id) => options.find((one) => one.id === id)?.name);

interface Props {
  title: string;
  hint: string;
  options: Named[];
  marked: string | undefined;
  pending: boolean;
  disabled: boolean;
  /** Small print under a name. */
  noteOf(option: string): string;
  /** Beside the pass. */
  receipt: ComponentChildren;
  /** Under the list. */
  children?: ComponentChildren;
  /** A new key empties the search. */
  searchKey?: number;
  listRef?: Ref<HTMLDivElement>;
  onChoose(option: string): void;
}

/** One name out of a list, or a pass. */
export function NameList({ options, marked, pending, disabled, onChoose, ...props }: Props) {
  return (
    <section class="phone-panel phone-chooser phone-names">
      <div class="phone-chooser-head">
        <h1>{props.title}</h1>
        <p class="muted" aria-live="polite">
          {props.hint}
        </p>
      </div>
      <div ref={props.listRef} class="phone-chooser-list" tabIndex={-1}>
        <SearchList key={props.searchKey} items={options} label={t("nameList.list")} searchFrom={SEARCH_FROM}>
          {({ id, name }) => (
            <button
              type="button"
              class="search-row"
              aria-pressed={id === marked}
              aria-disabled={disabled}
              onClick={() => disabled || onChoose(id)}
            >
              <Mark chosen={id === marked} pending={pending} />
              <span class="phone-option">
                <bdi>{name}</bdi> <small class="phone-line">{props.noteOf(id)}</small>
              </span>
            </button>
          )}
        </SearchList>
      </div>
      {props.children}
      <div class="phone-chooser-foot">
        {props.receipt}
        <button
          type="button"
          class="button"
          aria-pressed={marked === PASS}
          disabled={disabled}
          onClick={() => onChoose(PASS)}
        >
          {t("nameList.pass")}
        </button>
      </div>
    </section>
  );
}
