import { ChevronDown } from "lucide-preact";
import type { Plan, Setup } from "../../../../protocol";
import { useDraft } from "../../../../screens/host/controls/useDraft";
import { hostPlays } from "../../../../screens/host/roster";
import { SettingToggle } from "../../../../screens/host/settings/SettingToggle";
import { DeckBuilder } from "../../decks/DeckBuilder";
import { RunningEditor } from "../autopilot/RunningEditor";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { DeckSummary } from "./DeckSummary";
import { DurationsEditor } from "./DurationsEditor";
import { sizeOf } from "./deck";
import { NightEditor } from "./NightEditor";
import { PlannerCard } from "./Planner";
import { RulesEditor } from "./RulesEditor";
import { SlotCard } from "./SlotCard";
import { WerewolfCrowd } from "./WerewolfCrowd";
import "./SetupTab.css";

export interface EditorProps {
  setup: Setup;
  onChange(setup: Setup): void;
}

export function SetupTab() {
  const { plan } = useWerewolfDesk().view;
  return plan ? <SetupForm plan={plan} /> : null;
}

function SetupForm({ plan }: { plan: Plan }) {
  const desk = useWerewolfDesk();
  const configure = (setup: Setup) => desk.send({ type: "configure", setup });
  const [setup, setSetup] = useDraft(plan.setup, configure);

  return (
    <>
      <div class="desk-stack">
        <PlannerCard />
        <section class="desk-card">
          <RunningEditor setup={setup} onChange={setSetup}>
            <SettingToggle setting="host_plays" />
            <SettingToggle setting="board_on_phones" />
          </RunningEditor>
        </section>
        <section class="desk-card">
          <h2>{t("setupTab.quick")}</h2>
          <WerewolfCrowd />
          <NightEditor setup={setup} playing={hostPlays(desk.view)} onChange={setSetup} />
        </section>
      </div>
      <div class="desk-stack">
        <section class="desk-card">
          <h2>{t("setupTab.deck")}</h2>
          <DeckSummary plan={plan} />
          <DeckBuilder setup={setup} seats={sizeOf(plan.deck)} onChange={configure} />
        </section>
        <SlotCard plan={plan} />
      </div>
      <details class="desk-advanced desk-wide">
        <summary class="button">
          {t("setupTab.advanced")}
          <ChevronDown />
        </summary>
        <div class="desk-panel">
          <RulesEditor setup={setup} onChange={setSetup} />
          <DurationsEditor setup={setup} onChange={setSetup} />
        </div>
      </details>
    </>
  );
}
