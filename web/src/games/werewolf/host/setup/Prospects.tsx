import { Hourglass } from "lucide-preact";
import { language } from "../../../../platform/i18n/language";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import type { Forecast, Refusal } from "../../../../protocol";
import { Warning } from "../../../../screens/host/controls/Warning";
import { t } from "../locales";
import { Chances } from "./Chances";
import "./Prospects.css";
import "./facts.css";

interface Props {
  value?: Forecast;
  refusal?: Refusal;
  stale: boolean;
}

/** How long a game would take, and who would win it. */
export function Prospects({ value: forecast, refusal, stale }: Props) {
  if (refusal) return <Warning>{refusalTexts()[refusal]}</Warning>;
  if (!forecast) return <p class="desk-hint">{t("prospects.playing")}</p>;

  return (
    <div class="plan-prospects" aria-busy={stale}>
      <div class="plan-fact" role="status">
        <Hourglass />
        <p>
          <strong>{t("prospects.about", { minutes: forecast.minutes })}</strong>{" "}
          <span class="desk-hint">
            {t("prospects.spread", { low: forecast.minutes_low, high: forecast.minutes_high })}
          </span>
        </p>
      </div>
      <Chances forecast={forecast} stale={stale} />
      <p class="desk-hint">
        {t("prospects.margin", { points: Math.max(1, Math.round(100 * forecast.margin)) })}{" "}
        {t("prospects.simulation", { games: forecast.simulated_games.toLocaleString(language.value) })}
      </p>
    </div>
  );
}
