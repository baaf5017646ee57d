import { Crown, type LucideIcon, RotateCcw, Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { inGroups } from "../../../../platform/net/reading";
import type { Command } from "../../../../protocol";
import { occupied } from "../../../../screens/host/roster";
import { t } from "./locales";
import { scatterOver, tablesFor } from "./reshuffle";
import { useCompere } from "./useCompere";

type Way = "same" | "reshuffle" | "final";

const ICONS: Record<Way, LucideIcon> = { same: RotateCcw, reshuffle: Shuffle, final: Crown };

/** The ways on from the end. Each leads to the lobby, where it can still be changed. */
export function NextGame() {
  const desk = useCompere();
  const { view } = desk;
  const [busy, setBusy] = useState(false);
  const groups = inGroups(view);
  const ways: Partial<Record<Way, Command[]>> = {
    ...(groups && { same: [] }),
    reshuffle: groups ? [scatterOver(tablesFor(view.headcount ?? 0, occupied(view).length))] : [],
    ...(Object.keys(view.villages ?? {}).length > 1 && { final: [{ type: "call_final", called: true }] }),
  };
  async function go(commands: Command[]) {
    if (busy) return;
    setBusy(true);
    if (await desk.closeAfter(desk.send({ type: "rematch" })))
      for (const command of commands) await desk.send(command);
    setBusy(false);
  }
  return (
    <div class="desk-rows">
      {(Object.entries(ways) as [Way, Command[]][]).map(([way, commands]) => {
        const Icon = ICONS[way];
        return (
          <button key={way} type="button" class="desk-row roomy" onClick={() => go(commands)}>
            <Icon color="var(--amber)" aria-hidden="true" />
            <span class="desk-grow">
              {t(`next.${way}.name`)} <span class="desk-hint">{t(`next.${way}.hint`)}</span>
            </span>
          </button>
        );
      })}
    </div>
  );
}
