import { isPaused } from "../../../platform/net/reading";
import type { View } from "../../../protocol";
import { Mark } from "../../../screens/player/choosing/Receipt";
import type { Seat } from "../player/seat";
import { readiness } from "./lines";
import { t } from "./locales";
import "../player/scenes/Intro.css";
import "./Ready.css";

const MOST_LAMPS = 16;

/** The one tap that moves a phase on, and then its receipt. */
export function ReadyButton({ view, choice, label, done }: Seat & { label: string; done: string }) {
  return (
    <div class="phone-stack" aria-live="polite">
      {choice.value ? (
        <p class="phone-ready">
          <Mark chosen pending={choice.pending} />
          {choice.pending ? t("ready.sending") : done}
        </p>
      ) : (
        <button
          type="button"
          class="button primary"
          disabled={isPaused(view)}
          onClick={() => choice.choose({ type: "ready" })}
        >
          {label}
        </button>
      )}
    </div>
  );
}

/** A lamp for each of the living, lit once they are ready. */
export function ReadyCount({ view }: { view: View }) {
  const { ready, all } = readiness(view);
  const lamps = Math.min(all, MOST_LAMPS);
  return (
    <p class="phone-lamps">
      <span aria-hidden="true">
        {Array.from({ length: lamps }, (_, lamp) => (
          <i key={lamp} data-lit={lamp < Math.floor((ready * lamps) / all)} />
        ))}
      </span>
      {t("ready.count", { ready, all })}
    </p>
  );
}

export function ReadyToVote(seat: Seat) {
  return (
    <>
      {seat.view.task && <ReadyButton {...seat} label={t("ready.vote")} done={t("ready.waiting")} />}
      <ReadyCount view={seat.view} />
    </>
  );
}
