import type { Plan } from "../../../../protocol";
import { Stepper } from "../../../../screens/host/controls/Stepper";
import { Toggle } from "../../../../screens/host/controls/Toggle";
import { useSetting } from "../../../../screens/host/settings/useSetting";
import { t } from "../locales";
import { useEstimate } from "./api";
import { expectedDeck } from "./deck";
import { Prospects } from "./Prospects";
import { Overrun } from "./SlotWarning";
import { SLOT, USUAL_SLOT } from "./slot";

export function SlotCard({ plan }: { plan: Plan }) {
  const [slot, setSlot] = useSetting("slot_minutes");
  const { rules, durations } = plan.setup;
  const deck = expectedDeck(plan);
  const estimate = useEstimate(slot ? { deck, rules, durations, slot_minutes: slot, villages: null } : null);

  return (
    <section class="desk-card" aria-label={t("slotCard.title")}>
      <h2>{t("slotCard.title")}</h2>
      <Toggle
        label={t("slotCard.limited")}
        hint={t("slotCard.hint")}
        on={slot !== null}
        onChange={(on) => setSlot(on ? USUAL_SLOT : null)}
      />
      {slot !== null && (
        <>
          <Stepper label={t("slotCard.minutes")} value={slot} {...SLOT} onChange={setSlot} />
          {estimate.value && <Overrun estimate={estimate.value} stale={estimate.stale} slot={slot} />}
          <Prospects {...estimate} />
        </>
      )}
    </section>
  );
}
