import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { hostPartIn } from "../hostPart";
import { t } from "../locales";
import { occupied } from "../roster";
import { useDesk } from "../useDesk";
import "./Step.css";

/** Whether the lobby's first step is done: enough have joined to play. */
export function useGathered(): boolean {
  const { view } = useDesk();
  return occupied(view).length >= (hostPartIn(view).fewestSeats ?? 1);
}

interface Props {
  place: number;
  title: string;
  stepsDone: number;
  children: ComponentChildren;
}

/** A card of the lobby's checklist. */
export function Step({ place, title, stepsDone, children }: Props) {
  const done = place <= stepsDone;
  return (
    <section class="desk-card" aria-label={title} aria-current={place === stepsDone + 1 ? "step" : undefined}>
      <div class="desk-line">
        <span class={done ? "desk-tick done" : "desk-tick"}>
          {done ? <Check size={20} strokeWidth={3} role="img" aria-label={t("step.finished")} /> : place}
        </span>
        <h2>{title}</h2>
      </div>
      {children}
    </section>
  );
}
