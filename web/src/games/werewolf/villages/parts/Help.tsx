import { ChevronDown } from "lucide-preact";
import type { VillagesView } from "../../../../protocol";
import { MOST_FROM_BETS, STAKE } from "../../constants";
import { Help as WerewolfHelp } from "../../help/Help";
import { t } from "./locales";

const TOPICS = ["tables", "day", "waiting", "bets", "final"] as const;
const BEFORE_THE_DEAL = { id: 0, name: "lobby", round: 0, autopilot: true } as const;

export function Help({ view }: { view?: VillagesView }) {
  return (
    <>
      <div class="help">
        <details class="help-question" open={!view?.deck}>
          <summary>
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
