import type { Durations } from "../../../../protocol";
import { Stepper } from "../../../../screens/host/controls/Stepper";
import { LONGEST_PHASE_SECONDS } from "../../constants";
import { phaseName } from "../../terms";
import { t } from "../locales";
import type { EditorProps } from "./SetupTab";

type Span = keyof Durations;

const SHORTEST_SECONDS = 5;
const MODERATED: Span[] = ["intro", "night", "morning", "discussion", "vote", "revote", "extra", "shot"];
const ON_AUTOPILOT: Span[] = [...MODERATED, "defence", "verdict", "last_words"];

export function DurationsEditor({ setup, onChange }: EditorProps) {
  return (
    <section class="desk-card">
      <h2>{t("durationsEditor.title")}</h2>
      {(setup.rules.autopilot ? ON_AUTOPILOT : MODERATED).map((span) => (
        <Stepper
          key={span}
          label={
            span === "morning" || span === "extra" ? t(`durationsEditor.names.${span}`) : phaseName(span)
          }
          value={setup.durations[span]}
          min={SHORTEST_SECONDS}
          max={LONGEST_PHASE_SECONDS}
          step={span === "discussion" ? 15 : 5}
          onChange={(seconds) => onChange({ ...setup, durations: { ...setup.durations, [span]: seconds } })}
        />
      ))}
    </section>
  );
}
