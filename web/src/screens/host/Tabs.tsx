import { Drama, SlidersHorizontal, Tv, Users } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "./locales";
import { RequestsBadge } from "./requests/Requests";
import "./Tabs.css";

/** On a room's address, opens it at its set-up, once. */
export const NEW_ROOM = "#new";

const ICONS = { game: Drama, setup: SlidersHorizontal, people: Users, show: Tv };
type Tab = keyof typeof ICONS;

/** The open tab. Starting a game and calling a rematch both lead back to the first. */
export function useTab(lobby: boolean): [Tab, (tab: Tab) => void] {
  const [chosen, setChosen] = useState<{ tab: Tab; lobby: boolean }>({
    tab: lobby && location.hash === NEW_ROOM ? "setup" : "game",
    lobby,
  });
  const tab = chosen.lobby === lobby ? chosen.tab : "game";
  useEffect(() => history.replaceState(history.state, "", location.pathname + location.search), []);
  useEffect(() => {
    setChosen({ tab, lobby });
    scrollTo(0, 0);
  }, [tab, lobby]);
  return [tab, (next) => setChosen({ tab: next, lobby })];
}

interface Props {
  tab: Tab;
  lobby: boolean;
  onChange(tab: Tab): void;
  children: ComponentChildren;
}

export function Tabs({ tab, lobby, onChange, children }: Props) {
  const tabs = (Object.keys(ICONS) as Tab[]).filter((one) => lobby || one !== "setup");

  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
    const next = step && tabs[(tabs.indexOf(tab) + step) % tabs.length];
    if (!next) return;
    onChange(next);
    document.getElementById(`desk-tab-${next}`)?.focus();
  };

  return (
    <>
      <div class="desk-tabs" role="tablist">
        {tabs.map((one) => {
          const Icon = ICONS[one];
          return (
            <button
              key={one}
              id={`desk-tab-${one}`}
              type="button"
              role="tab"
              aria-selected={one === tab}
              tabIndex={one === tab ? 0 : -1}
              onClick={() => onChange(one)}
              onKeyDown={onKeyDown}
            >
              <Icon size={20} />
              {t(`tabs.${one}`)}
              {one === "people" && <RequestsBadge />}
            </button>
          );
        })}
      </div>
      <div class="desk-panel" role="tabpanel" aria-labelledby={`desk-tab-${tab}`}>
        {children}
      </div>
    </>
  );
}
