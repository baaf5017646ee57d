import { ChevronDown } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { VillagesView } from "../../../../protocol";
import { MOST_FROM_BETS, STAKE } from "../../constants";
import { Help as WerewolfHelp } from "../../help/Help";
import { t } from "./locales";

const TOPICS = ["tables", "day", "waiting", "bets", "final"] as const;
const BEFORE_THE_DEAL = { id: 0, name: "lobby", round: 0, autopilot: true } as const;

export function Help({ view }: { view?: VillagesView }) {
  const summary = useRef<HTMLElement>(null);
  // The ordinary help below has just taken the focus, and scrolled to it.
  useLayoutEffect(() => {
    summary.current?.focus();
    summary.current?.closest(".sheet-body")?.scrollTo(0, 0);
  }, []);
  return (
    <>
      <div class="help">
        <details class="help-question" open={!view?.deck}>
          <summary ref={summary}>
            {t("help.title")} <ChevronDown size={20} aria-hidden="true" />
          </summary>
          {TOPICS.map((topic) => (
            <p key={topic}>{t(`help.topics.${topic}`, { stake: STAKE, most: MOST_FROM_BETS })}</p>
          ))}
        </details>
      </div>
      <WerewolfHelp view={{ deck: view?.deck, phase: view?.village_phase ?? BEFORE_THE_DEAL }} />
    </>
  );
}
