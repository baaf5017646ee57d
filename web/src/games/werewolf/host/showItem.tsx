import { ChevronDown } from "lucide-preact";
import type { Setup } from "../../../protocol";
import { defineShowItem } from "../../../screens/host/hostPart";
import { t as autopilot } from "./autopilot/locales";
import { RunningEditor } from "./autopilot/RunningEditor";
import { t } from "./locales";
import { DurationsEditor } from "./setup/DurationsEditor";
import { NightEditor } from "./setup/NightEditor";
import { RulesEditor } from "./setup/RulesEditor";
import "./setup/SetupTab.css";

export const showItem = defineShowItem<Setup>({
  summary: ({ rules }) =>
    rules.autopilot ? autopilot("running.autopilot.name") : t(`setupTab.nights.${rules.night}.name`),
  Editor: ({ settings, onChange }) => (
    <>
      <RunningEditor setup={settings} onChange={onChange} />
      <NightEditor setup={settings} playing={false} onChange={onChange} />
      <p class="desk-hint">{t("showItem.deck")}</p>
      <details class="desk-advanced">
        <summary class="button">
          {t("setupTab.advanced")}
          <ChevronDown />
        </summary>
        <div class="desk-stack">
          <RulesEditor setup={settings} onChange={onChange} />
          <DurationsEditor setup={settings} onChange={onChange} />
        </div>
      </details>
    </>
  ),
});
