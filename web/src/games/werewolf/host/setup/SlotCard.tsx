import { words } from "../../../../platform/i18n/language";
import type { Plan } from "../../../../protocol";
import { Stepper } from "../../../../screens/host/controls/Stepper";
import { Toggle } from "../../../../screens/host/controls/Toggle";
import { useSetting } from "../../../../screens/host/settings/useSetting";
import { SLOT, USUAL_SLOT } from "../../../../screens/host/setup/limits";
import { useEstimate } from "./api";
import { sizeOf } from "./deck";
import { Prospects } from "./Prospects";
import { Overrun } from "./SlotWarning";

const text = words(
  {
    title: "Oyunun süresi",
    limited: "Vaktimiz sınırlı",
    hint: "Oyun vaktini aşacak gibiyse başlamadan uyarılırsın. Oyun yarıda kesilmez.",
    minutes: "Ayrılan dakika",
  },
  {
    title: "The game's length",
    limited: "We have a time slot",
    hint: "You are warned beforehand if the game looks like outlasting it. It is never cut short.",
    minutes: "Minutes in the slot",
  },
);

export function SlotCard({ plan }: { plan: Plan }) {
  const t = text();
  const [slot, setSlot] = useSetting("slot_minutes");
  const { rules, durations } = plan.setup;
  // The recommended deck for those expected, unless more have come.
  const deck = plan.setup.deck || sizeOf(plan.deck) > sizeOf(plan.recommended) ? plan.deck : plan.recommended;
  const estimate = useEstimate(slot ? { deck, rules, durations, slot_minutes: slot } : null);

  return (
    <section class="desk-card" aria-label={t.title}>
      <h2>{t.title}</h2>
      <Toggle
        label={t.limited}
        hint={t.hint}
        on={slot !== null}
        onChange={(on) => setSlot(on ? USUAL_SLOT : null)}
      />
      {slot !== null && (
        <>
          <Stepper label={t.minutes} value={slot} {...SLOT} onChange={setSlot} />
          {estimate.value && <Overrun estimate={estimate.value} stale={estimate.stale} slot={slot} />}
          <Prospects {...estimate} />
        </>
      )}
    </section>
  );
}
