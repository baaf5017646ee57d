import { Pause } from "lucide-preact";
import type { Link } from "../../platform/net/link";
import { clockText, useCountdown } from "../../platform/ui/countdown";
import { t } from "./locales";
import "./BreakClock.css";

export function BreakClock({ link }: { link: Link }) {
  const clock = useCountdown(link);
  return clock && <BreakTime {...clock} />;
}

export function BreakTime({ seconds, paused }: { seconds: number; paused?: boolean }) {
  return (
    <p class="break-clock" role="timer" data-over={seconds === 0}>
      {paused && <Pause size="0.5em" aria-label={t("paused")} />}
      {seconds ? clockText(seconds) : t("over")}
    </p>
  );
}
