import type { ReadonlySignal } from "@preact/signals";
import { useHud } from "../hud";
import { t } from "../locales";

const SOON = 5;

/** Stands where the wave button would, since a siege's waves come by the hall's clock. */
export function Countdown({ seconds }: { seconds?: ReadonlySignal<number | null> }) {
  const wave = useHud().state.next.value?.number;
  const left = seconds?.value ?? null;
  return (
    <p class="hud-countdown" role="timer" data-soon={left !== null && left <= SOON}>
      <small>{wave ? t("top.endlessWave", { wave }) : t("waves.last")}</small>{" "}
      {wave && left !== null && <strong>{t("siege.seconds", { seconds: Math.ceil(left) })}</strong>}
    </p>
  );
}
