import { ChevronDown } from "lucide-preact";
import type { Setup } from "../../../protocol";
import { defineShowItem } from "../../../screens/host/hostPart";
import { FEWEST_SEATS, MOST_SEATS } from "../constants";
import { DeckBuilder } from "../decks/DeckBuilder";
import { themeName } from "../decks/draft";
import { t as autopilot } from "./autopilot/locales";
import { RunningEditor } from "./autopilot/RunningEditor";
import { t } from "./locales";
import { DeckCards } from "./setup/DeckCards";
import { DurationsEditor } from "./setup/DurationsEditor";
import { sizeOf } from "./setup/deck";
import { NightEditor } from "./setup/NightEditor";
import { RulesEditor } from "./setup/RulesEditor";
import "./setup/SetupTab.css";

export const showItem = defineShowItem<Setup>({
  summary: ({ rules }) =>
    rules.autopilot ? autopilot("running.autopilot.name") : t(`setupTab.nights.${rules.night}.name`),
  Editor: ({ settings, seats, onChange }) => (
    <>
      <RunningEditor setup={settings} onChange={onChange} />
      <NightEditor setup={settings} playing={false} onChange={onChange} />
      {settings.deck ? (
        <DeckCards deck={settings.deck} label={t("setupTab.deck")} />
      ) : (
        <p class="desk-hint">
          {settings.rules.theme && <strong>{themeName(settings.rules.theme)}. </strong>}
          {t("showItem.deck")}
        </p>
      )}
      <DeckBuilder
        setup={settings}
        seats={settings.deck ? sizeOf(settings.deck) : Math.min(MOST_SEATS, Math.max(FEWEST_SEATS, seats))}
        onChange={onChange}
      />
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
