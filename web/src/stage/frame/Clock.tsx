import { Pause } from "lucide-preact";
import { words } from "../../lang/language";
import type { Link } from "../../net/link";
import { useCountdown } from "../../ui/countdown";
import "./Clock.css";

const LAST_SECONDS = 10;

const texts = words({ left: "Kalan süre", paused: "Mola" }, { left: "Time left", paused: "Paused" });

export function Clock({ link }: { link: Link }) {
  const countdown = useCountdown(link);
  if (!countdown) return null;
  const { seconds, text, share, paused } = countdown;
  // An announcement's seconds hurry nobody.
  const announcing = ["morning", "verdict"].includes(link.view.value?.phase?.name ?? "");
  const urgent = !paused && !announcing && seconds > 0 && seconds <= LAST_SECONDS;
  return (
    <div class="stage-clock" data-urgent={urgent} role="timer" aria-label={texts().left}>
      <div class="stage-clock-face">
        {paused && <Pause size="0.6em" fill="currentColor" role="img" aria-label={texts().paused} />}
        <span>{text}</span>
      </div>
      <div class="stage-clock-wick">
        <div style={{ transform: `scaleX(${share})` }} />
      </div>
    </div>
  );
}
