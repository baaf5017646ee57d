import { Gauge, Sparkles } from "lucide-preact";
import type { Durations, Estimate } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { useEstimate } from "./api";
import { PlannerSheet } from "./Planner";

/** For the lobby: speaks of the game that would start now, and only if it is too long for the room's slot. */
export function SlotWarning() {
  const { plan, customs } = useWerewolfDesk().view;
  const slot = customs?.slot_minutes ?? null;
  const game = plan && { ...plan.setup, deck: plan.deck, slot_minutes: slot, villages: null };
  const { value, stale } = useEstimate(game && slot ? game : null);
  return value && slot ? <Overrun estimate={value} stale={stale} slot={slot} /> : null;
}

export function Overrun({ estimate, stale, slot }: { estimate: Estimate; stale: boolean; slot: number }) {
  const desk = useWerewolfDesk();
  const { minutes, minutes_high, quicker } = estimate;
  const setup = desk.view.plan?.setup;
  if (!setup || minutes_high <= slot) return null;

  const quicken = (durations: Durations) => desk.send({ type: "configure", setup: { ...setup, durations } });
  const replan = () => desk.open(<PlannerSheet />);

  return (
    <div class="desk-stack" role="status" aria-busy={stale}>
      <Warning grave={minutes > slot}>
        {minutes > slot
          ? t("slotWarning.will", { slot, minutes })
          : t("slotWarning.may", { slot, minutes: minutes_high })}
      </Warning>
      <div class="desk-buttons">
        {quicker && (
          <Action
            icon={Gauge}
            label={t("slotWarning.quicken", { minutes: quicker.minutes })}
            disabled={stale}
            onClick={() => quicken(quicker.durations)}
          />
        )}
        <Action icon={Sparkles} label={t("slotWarning.replan")} onClick={replan} />
      </div>
    </div>
  );
}
