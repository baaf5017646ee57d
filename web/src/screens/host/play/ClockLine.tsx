import { Pause } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { words } from "../../../platform/i18n/language";
import { useCountdown } from "../../../platform/ui/countdown";
import { useDesk } from "../useDesk";
import "./bar.css";

const LAST_SECONDS = 10;

const paused = words("Molada", "Paused");
const outage = words(
  "Süre dolarken sunucu kesildi; oyun molaya girdi. Hazır olunca sürdür.",
  "The server was away when time ran out, so play paused. Resume when ready.",
);

/** The action bar's first line: how things stand, beside the clock if there is one. */
export function ClockLine({ children }: { children: ComponentChildren }) {
  const { link, view } = useDesk();
  const clock = useCountdown(link);
  const status = <p class="desk-status">{view.clock?.outage ? outage() : children}</p>;
  if (!clock) return status;
  return (
    <div class="desk-clockline">
      <span class="desk-sand" style={{ transform: `scaleX(${clock.share})` }} />
      <span role="timer" class={clock.seconds <= LAST_SECONDS ? "desk-clock late" : "desk-clock"}>
        {clock.paused && <Pause size={18} role="img" aria-label={paused()} />}
        {clock.text}
      </span>
      {status}
    </div>
  );
}
