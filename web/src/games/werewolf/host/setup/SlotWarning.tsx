import { Gauge, Sparkles } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import type { Durations, Estimate } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { useEstimate } from "./api";
import { PlannerSheet } from "./Planner";

const text = words(
  {
    will: (minutes: number, slot: number) =>
      `Bu oyun ${slot} dakikaya sığmaz: simülasyonda yaklaşık ${minutes} dakika sürüyor.`,
    may: (minutes: number, slot: number) =>
      `Bu oyun ${slot} dakikayı aşabilir: simülasyonda uzun oyunlar ${minutes} dakikayı buluyor.`,
    quicken: (minutes: number) => `Süreleri kısalt (yaklaşık ${minutes} dk)`,
    replan: "Yeniden planla",
  },
  {
    will: (minutes, slot) =>
      `This game will outlast its ${slot} minutes: in simulation it takes about ${minutes}.`,
    may: (minutes, slot) =>
      `This game may outlast its ${slot} minutes: in simulation a long one takes ${minutes}.`,
    quicken: (minutes) => `Shorten the clocks (about ${minutes} min)`,
    replan: "Plan again",
  },
);

/** For the lobby: speaks of the game that would start now, and only if it is too long for the room's slot. */
export function SlotWarning() {
  const { plan, customs } = useWerewolfDesk().view;
  const slot = customs?.slot_minutes ?? null;
  const game = plan && { ...plan.setup, deck: plan.deck, slot_minutes: slot };
  const { value, stale } = useEstimate(game && slot ? game : null);
  return value && slot ? <Overrun estimate={value} stale={stale} slot={slot} /> : null;
}

export function Overrun({ estimate, stale, slot }: { estimate: Estimate; stale: boolean; slot: number }) {
  const t = text();
  const desk = useWerewolfDesk();
  const { minutes, minutes_high, quicker } = estimate;
  const setup = desk.view.plan?.setup;
  if (!setup || minutes_high <= slot) return null;

  const quicken = (durations: Durations) => desk.send({ type: "configure", setup: { ...setup, durations } });
  const replan = () => desk.open(<PlannerSheet />);

  return (
    <div class="desk-stack" role="status" aria-busy={stale}>
      <Warning grave={minutes > slot}>
        {minutes > slot ? t.will(minutes, slot) : t.may(minutes_high, slot)}
      </Warning>
      <div class="desk-buttons">
        {quicker && (
          <Action
            icon={Gauge}
            label={t.quicken(quicker.minutes)}
            disabled={stale}
            onClick={() => quicken(quicker.durations)}
          />
        )}
        <Action icon={Sparkles} label={t.replan} onClick={replan} />
      </div>
    </div>
  );
}
