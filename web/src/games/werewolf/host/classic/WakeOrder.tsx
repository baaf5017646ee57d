import { Check } from "lucide-preact";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { stepsOf, turnName } from "./steps";
import "./WakeOrder.css";

/** Every step of the night, to go back to or to skip to. */
export function WakeOrder() {
  const { turns, step, goTo } = stepsOf(useWerewolfDesk());
  return (
    <section class="desk-card">
      <h2>{t("wakeOrder.title")}</h2>
      <ol class="desk-wake" aria-label={t("wakeOrder.title")}>
        {[...turns, null].map((turn, place) => (
          <li key={turn ? `${turn.call.id} ${turn.again}` : "dawn"}>
            <button
              type="button"
              class="button"
              aria-current={place + 1 === step ? "step" : undefined}
              onClick={() => goTo(place + 1)}
            >
              {turn ? turnName(turn) : t("wakeOrder.dawn")}
              {(turn?.again ? turn.call.result : turn?.call.pick) && (
                <Check size={18} role="img" aria-label={t("wakeOrder.recorded")} />
              )}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
