import { ChevronDown } from "lucide-preact";
import type { Plan, Rules, Setup } from "../../../../protocol";
import { Choice } from "../../../../screens/host/controls/Choice";
import { Toggle } from "../../../../screens/host/controls/Toggle";
import { useDraft } from "../../../../screens/host/controls/useDraft";
import { Warning } from "../../../../screens/host/controls/Warning";
import { hostPlays } from "../../../../screens/host/roster";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { DeckEditor } from "./DeckEditor";
import { DeckSummary } from "./DeckSummary";
import { DurationsEditor } from "./DurationsEditor";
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
  const [setup, setSetup] = useDraft(plan.setup, (next) => desk.send({ type: "configure", setup: next }));
  const { rules } = setup;
  const change = (changed: Partial<Rules>) => setSetup({ ...setup, rules: { ...rules, ...changed } });
  const playing = hostPlays(desk.view);

  return (
    <>
      <div class="desk-stack">
        <PlannerCard />
        <section class="desk-card">
          <h2>{t("setupTab.quick")}</h2>
          <WerewolfCrowd />
          <Choice
            legend={t("setupTab.night")}
            options={{
              phone: [t("setupTab.nights.phone.name"), t("setupTab.nights.phone.hint")],
              classic: [t("setupTab.nights.classic.name"), t("setupTab.nights.classic.hint")],
            }}
            value={rules.night}
            barred={playing && "classic"}
            onChange={(night) => change({ night })}
          />
          {playing && <Warning grave={rules.night === "classic"}>{t("setupTab.hostPlays")}</Warning>}
          <Toggle
            label={t("setupTab.truce")}
            hint={t("setupTab.truceHint")}
            on={rules.truce}
            onChange={(truce) => change({ truce })}
          />
        </section>
      </div>
      <div class="desk-stack">
        <section class="desk-card">
          <h2>{t("setupTab.deck")}</h2>
          <DeckSummary plan={plan} />
        </section>
        <SlotCard plan={plan} />
      </div>
      <details class="desk-advanced desk-wide">
        <summary class="button">
          {t("setupTab.advanced")}
          <ChevronDown />
        </summary>
        <div class="desk-panel">
          <DeckEditor plan={plan} setup={setup} onChange={setSetup} />
          <RulesEditor setup={setup} onChange={setSetup} />
          <DurationsEditor setup={setup} onChange={setSetup} />
        </div>
      </details>
    </>
  );
}
