import { words } from "../../../../platform/i18n/language";
import type { Durations } from "../../../../protocol";
import { Stepper } from "../../../../screens/host/controls/Stepper";
import { LONGEST_PHASE_SECONDS } from "../../../../screens/host/setup/limits";
import { phaseNames } from "../../terms";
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
};

const text = words(
  { title: "Süreler (saniye)", names: { morning: "Sabah duyurusu", extra: "Vampir ek süresi" } },
  { title: "Durations (seconds)", names: { morning: "Morning news", extra: "Vampires' extra time" } },
);

export function DurationsEditor({ setup, onChange }: EditorProps) {
  const names = { ...phaseNames(), ...text().names };
  return (
    <section class="desk-card">
      <h2>{text().title}</h2>
      {(Object.keys(STEPS) as (keyof Durations)[]).map((span) => (
        <Stepper
          key={span}
          label={names[span]}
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
