import { ChevronDown } from "lucide-preact";
import type { Setup, VillagesPlan, VillagesSetup } from "../../../../protocol";
import { Stepper } from "../../../../screens/host/controls/Stepper";
import { Toggle } from "../../../../screens/host/controls/Toggle";
import { useDraft } from "../../../../screens/host/controls/useDraft";
import { Crowd } from "../../../../screens/host/setup/Crowd";
import { LARGEST_TABLE, SMALLEST_TABLE } from "../../constants";
import { t as ordinaryText } from "../../host/locales";
import { DurationsEditor } from "../../host/setup/DurationsEditor";
import { RulesEditor } from "../../host/setup/RulesEditor";
import { Decks } from "./Decks";
import { t } from "./locales";
import { useCompere } from "./useCompere";
import "../../host/setup/SetupTab.css";

export interface EditorProps {
  setup: VillagesSetup;
  onChange(setup: VillagesSetup): void;
}

export function useSetup(plan: VillagesPlan) {
  const desk = useCompere();
  return useDraft(plan.setup, (setup) => desk.send({ type: "configure_villages", setup }));
}

export function SetupTab() {
  const plan = useCompere().view.villages_plan;
  return plan ? <SetupForm plan={plan} /> : null;
}

function SetupForm({ plan }: { plan: VillagesPlan }) {
  const [setup, onChange] = useSetup(plan);
  return (
    <>
      <section class="desk-card" aria-label={t("lobby.tables")}>
        <h2>{t("lobby.tables")}</h2>
        <Crowd
          seatings={{
            individual: [t("seatings.individual.name"), t("seatings.individual.hint")],
            groups: [t("seatings.groups.name"), t("seatings.groups.hint")],
          }}
        />
        <SizeStepper setup={setup} onChange={onChange} />
        <TruceToggle setup={setup} onChange={onChange} />
      </section>
      <Decks plan={plan} />
      <Advanced setup={setup} onChange={onChange} />
    </>
  );
}

export const SizeStepper = ({ setup, onChange }: EditorProps) => (
  <Stepper
    label={t("size")}
    value={setup.size}
    min={SMALLEST_TABLE}
    max={LARGEST_TABLE}
    onChange={(size) => onChange({ ...setup, size })}
  />
);

export const TruceToggle = ({ setup, onChange }: EditorProps) => (
  <Toggle
    label={ordinaryText("setupTab.truce")}
    hint={ordinaryText("setupTab.truceHint")}
    on={setup.rules.truce}
    onChange={(truce) => onChange({ ...setup, rules: { ...setup.rules, truce } })}
  />
);

/** An ordinary game's editors. They are shown a deck with a Medium, if there is one, since it bars a rule. */
export function Advanced({ setup, onChange, narrow }: EditorProps & { narrow?: boolean }) {
  const deck = setup.decks.find((cards) => cards.medium) ?? null;
  const editing = {
    setup: { deck, rules: { ...setup.rules, autopilot: true }, durations: setup.durations },
    onChange: ({ rules, durations }: Setup) => onChange({ ...setup, rules, durations }),
  };
  return (
    <details class="desk-advanced desk-wide">
      <summary class="button">
        {ordinaryText("setupTab.advanced")}
        <ChevronDown />
      </summary>
      <div class={narrow ? "desk-stack" : "desk-panel"}>
        <RulesEditor {...editing} inAHall />
        <DurationsEditor {...editing} />
      </div>
    </details>
  );
}
