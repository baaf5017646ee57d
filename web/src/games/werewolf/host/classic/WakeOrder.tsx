import { Check } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { callName, stepsOf } from "./steps";

const text = words(
  { title: "Uyandırma sırası", recorded: "kaydedildi", dawn: "Şafak" },
  { title: "Wake order", recorded: "recorded", dawn: "Dawn" },
);

/** Every step of the night, to go back to or to skip to. */
export function WakeOrder() {
  const t = text();
  const { calls, step, goTo } = stepsOf(useWerewolfDesk());
  return (
    <section class="desk-card">
      <h2>{t.title}</h2>
      <ol class="desk-wake" aria-label={t.title}>
        {[...calls, null].map((call, place) => (
          <li key={call?.id ?? "dawn"}>
            <button
              type="button"
              class="button"
              aria-current={place + 1 === step ? "step" : undefined}
              onClick={() => goTo(place + 1)}
            >
              {call ? callName(call) : t.dawn}
              {call?.pick && <Check size={18} role="img" aria-label={t.recorded} />}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
