import { inGroups, isPaused } from "../../../../platform/net/reading";
import { Mark } from "../../../../screens/player/choosing/Receipt";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { ReadyCount } from "../../autopilot/Ready";
import { DeckList } from "../DeckList";
import { t } from "../locales";
import type { Seat } from "../seat";
import "./Intro.css";

export function Intro({ view, phase, choice, task }: Seat) {
  return (
    <Scene
      motif="door"
      title={inGroups(view) ? t("intro.groupTitle") : t("intro.title")}
      text={t("intro.text")}
    >
      <div class="phone-stack" aria-live="polite">
        {choice.value ? (
          <p class="phone-ready">
            <Mark chosen pending={choice.pending} />
            {choice.pending ? t("intro.sending") : t("intro.waiting")}
          </p>
        ) : (
          <button
            type="button"
            class={task.read ? "button primary" : "button phone-unread"}
            disabled={isPaused(view) || !view.task}
            onClick={() => choice.choose({ type: "ready" })}
          >
            {t("intro.ready")}
          </button>
        )}
      </div>
      {phase.autopilot && <ReadyCount view={view} />}
      <DeckList view={view} />
    </Scene>
  );
}
