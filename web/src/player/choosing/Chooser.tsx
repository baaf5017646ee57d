import { Users } from "lucide-preact";
import { words } from "../../lang/language";
import type { Named, View } from "../../protocol";
import { SearchList } from "../../ui/SearchList";
import { isPaused } from "../seat";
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
  /** How many allied seats have picked each option. */
  counts?: Map<string, number>;
  onChoose(option: string): void;
}

/** One name out of a list, or a pass. Every night screen is this one, so that no role looks different. */
export function Chooser({ view, title, hint, options, value, pending, counts, onChoose }: Props) {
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
              {counts?.has(id) && (
                <span class="phone-count">
                  <Users size={14} aria-hidden="true" /> {counts.get(id)}
                </span>
              )}
            </button>
          )}
        </SearchList>
      </div>
      <GroupDecision view={view} nameOf={nameOf} />
      <div class="phone-chooser-foot">
        <Receipt chosen={nameOf(value)} pending={pending} />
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
