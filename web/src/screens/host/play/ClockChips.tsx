import { Pause, Play, Trophy } from "lucide-preact";
import { EXTRA_SECONDS } from "../../../platform/constants";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { isPaused } from "../../../platform/net/reading";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import "./ClockChips.css";

const BREAK_SECONDS = [60, 300] as const;

/** What is within reach in every phase: more time, a break, and the scoreboard. */
export function ClockChips({ inMinutes }: { inMinutes?: boolean }) {
  const desk = useDesk();
  const { show, clock } = desk.view;
  const paused = isPaused(desk.view);

  // Not `disabled`, so that a tap can say why.
  const toggleScoreboard = () => {
    if (show?.game) desk.send({ type: "show_scoreboard", shown: !show.scoreboard });
    else desk.notice.value = { text: refusalTexts().no_finished_game };
  };

  return (
    <div class="desk-chips">
      {clock &&
        (inMinutes ? BREAK_SECONDS : EXTRA_SECONDS).map((seconds) => (
          <button
            key={seconds}
            type="button"
            class="button"
            aria-label={inMinutes ? undefined : t("clockChips.seconds", { seconds })}
            onClick={() => desk.send({ type: "add_time", seconds })}
          >
            {inMinutes ? t("clockChips.minutes", { minutes: seconds / 60 }) : `+${seconds}`}
          </button>
        ))}
      {clock && (
        <button
          type="button"
          class={paused ? "button stacked lit" : "button stacked"}
          onClick={() => desk.send({ type: "pause", paused: !paused })}
        >
          {paused ? <Play size={18} /> : <Pause size={18} />}
          {paused ? t("clockChips.resume") : t("clockChips.pause")}
        </button>
      )}
      <button
        type="button"
        class={show?.scoreboard ? "button stacked lit" : "button stacked"}
        aria-pressed={show?.scoreboard}
        aria-disabled={!show?.game}
        onClick={toggleScoreboard}
      >
        <Trophy size={18} />
        {t("clockChips.scoreboard")}
      </button>
    </div>
  );
}
