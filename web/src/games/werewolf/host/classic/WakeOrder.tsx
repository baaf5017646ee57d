import { Check } from "lucide-preact";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { callName, stepsOf } from "./steps";
import "./WakeOrder.css";

/** Every step of the night, to go back to or to skip to. */
export function WakeOrder() {
  const { calls, step, goTo } = stepsOf(useWerewolfDesk());
  return (
    <section class="desk-card">
      <h2>{t("wakeOrder.title")}</h2>
      <ol class="desk-wake" aria-label={t("wakeOrder.title")}>
        {[...calls, null].map((call, place) => (
          <li key={call?.id ?? "dawn"}>
            <button
              type="button"
              class="button"
              aria-current={place + 1 === step ? "step" : undefined}
              onClick={() => goTo(place + 1)}
            >
              {call ? callName(call) : t("wakeOrder.dawn")}
              {call?.pick && <Check size={18} role="img" aria-label={t("wakeOrder.recorded")} />}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
