import { Crown, type LucideIcon, RotateCcw, Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "./locales";
import { useCompere } from "./useCompere";
import { type Way, waysOn } from "./ways";

const ICONS: Record<Way, LucideIcon> = { same: RotateCcw, keep: RotateCcw, reshuffle: Shuffle, final: Crown };

/** Each way leads to the lobby, where it can still be changed. */
export function NextGame() {
  const desk = useCompere();
  const [busy, setBusy] = useState(false);
  async function go(prepare: () => unknown) {
    if (busy) return;
    setBusy(true);
    if (await desk.closeAfter(desk.send({ type: "rematch" }))) await prepare();
    setBusy(false);
  }
  return (
    <div class="desk-rows">
      {(Object.entries(waysOn(desk)) as [Way, () => unknown][]).map(([way, prepare]) => {
        const Icon = ICONS[way];
        return (
          <button key={way} type="button" class="desk-row roomy" onClick={() => go(prepare)}>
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
