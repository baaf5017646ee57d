import type { Durations } from "../../../../protocol";
import { Stepper } from "../../../../screens/host/controls/Stepper";
import { LONGEST_PHASE_SECONDS } from "../../constants";
import { phaseName } from "../../terms";
import { t } from "../locales";
import type { EditorProps } from "./SetupTab";

const SHORTEST_SECONDS = 5;
const STEPS: Durations = {
  intro: 5,
  night: 5,
  morning: 5,
  discussion: 15,
  vote: 5,
  revote: 5,
  extra: 5,
  shot: 5,
  defence: 5,
  verdict: 5,
  last_words: 5,
};

export function DurationsEditor({ setup, onChange }: EditorProps) {
  return (
    <section class="desk-card">
      <h2>{t("durationsEditor.title")}</h2>
      {(Object.keys(STEPS) as (keyof Durations)[]).map((span) => (
        <Stepper
          key={span}
          label={
            span === "morning" || span === "extra" ? t(`durationsEditor.names.${span}`) : phaseName(span)
          }
          value={setup.durations[span]}
          min={SHORTEST_SECONDS}
          max={LONGEST_PHASE_SECONDS}
          step={STEPS[span]}
          onChange={(seconds) => onChange({ ...setup, durations: { ...setup.durations, [span]: seconds } })}
        />
      ))}
    </section>
  );
}
