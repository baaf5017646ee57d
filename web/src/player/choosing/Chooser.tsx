import type { ComponentChildren } from "preact";
import { words } from "../../lang/language";
import { isPaused } from "../../net/reading";
import type { Named, View } from "../../protocol";
import { SearchList } from "../../ui/SearchList";
import { backersOf, GroupDecision } from "./GroupDecision";
import { Mark, Receipt } from "./Receipt";
import { PASS } from "./useChoice";
import "./Chooser.css";

const texts = words({ pass: "Pas", list: "Seçenekler" }, { pass: "Pass", list: "Options" });

interface Props {
  view: View;
  title: string;
  hint: string;
  options: Named[];
  value: string | undefined;
  pending: boolean;
  /** A button beside the pass. */
  tool?: ComponentChildren;
  onChoose(option: string): void;
}

/** One name out of a list, or a pass. */
export function Chooser({ view, title, hint, options, value, pending, tool, onChoose }: Props) {
  const paused = isPaused(view);
  const nameOf = (id?: string) => (id === PASS ? texts().pass : options.find((one) => one.id === id)?.name);
  return (
    <section class="phone-panel phone-chooser">
      <div class="phone-chooser-head">
        <h1>{title}</h1>
        <p class="muted" aria-live="polite">
          {hint}
        </p>
      </div>
      <div class="phone-chooser-list">
        <SearchList items={options} label={texts().list}>
          {({ id, name }) => (
            <button
              type="button"
              class="search-row"
              aria-pressed={id === value}
              aria-disabled={paused}
              onClick={() => paused || onChoose(id)}
            >
              <Mark chosen={id === value} pending={pending} />
              <span class="phone-option">
                <bdi>{name}</bdi> <small class="phone-line">{backersOf(view, id)}</small>
              </span>
            </button>
          )}
        </SearchList>
      </div>
      <GroupDecision view={view} nameOf={nameOf} />
      <div class="phone-chooser-foot">
        <Receipt chosen={nameOf(value)} pending={pending} />
        {tool}
        <button
          type="button"
          class="button"
          aria-pressed={value === PASS}
          disabled={paused}
          onClick={() => onChoose(PASS)}
        >
          {texts().pass}
        </button>
      </div>
    </section>
  );
}
