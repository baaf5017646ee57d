import { Pause } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useCountdown } from "../../../platform/ui/countdown";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import "./ClockLine.css";

const LAST_SECONDS = 10;

/** The action bar's first line: how things stand, beside the clock if there is one. */
export function ClockLine({ children }: { children: ComponentChildren }) {
  const { link, view } = useDesk();
  const clock = useCountdown(link);
  const status = <p class="desk-status">{view.clock?.outage ? t("clockLine.outage") : children}</p>;
  if (!clock) return status;
  return (
    <div class="desk-clockline">
      <span class="desk-sand" style={{ transform: `scaleX(${clock.share})` }} />
      <span role="timer" class={clock.seconds <= LAST_SECONDS ? "desk-clock late" : "desk-clock"}>
        {clock.paused && <Pause size={18} role="img" aria-label={t("clockLine.paused")} />}
        {clock.text}
      </span>
      {status}
    </div>
  );
}
