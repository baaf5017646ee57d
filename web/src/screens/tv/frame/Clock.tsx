import { Pause } from "lucide-preact";
import type { Link } from "../../../platform/net/link";
import { useCountdown } from "../../../platform/ui/countdown";
import { t } from "../locales";
import type { TvPart } from "../tvPart";
import "./Clock.css";

export function Clock({ link, hurryFrom }: { link: Link; hurryFrom: TvPart["hurryFrom"] }) {
  const countdown = useCountdown(link);
  if (!countdown) return null;
  const { seconds, text, share, paused } = countdown;
  const urgent = !paused && seconds > 0 && seconds <= (hurryFrom?.(link.view.value ?? {}) ?? 0);
  return (
    <div class="stage-clock" data-urgent={urgent} role="timer" aria-label={t("clock.left")}>
      <div class="stage-clock-face">
        {paused && <Pause size="0.6em" fill="currentColor" role="img" aria-label={t("clock.paused")} />}
        <span>{text}</span>
      </div>
      <div class="stage-clock-wick">
        <div style={{ transform: `scaleX(${share})` }} />
      </div>
    </div>
  );
}
