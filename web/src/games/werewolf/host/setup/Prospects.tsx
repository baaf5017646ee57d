import { Hourglass } from "lucide-preact";
import { language } from "../../../../platform/i18n/language";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import type { Forecast, Refusal } from "../../../../protocol";
import { Warning } from "../../../../screens/host/controls/Warning";
import { Portrait } from "../controls/Portrait";
import { t } from "../locales";
import "./Prospects.css";
import "./facts.css";

/** With fewer, the share of wins is mostly luck. */
const GAMES_FOR_CHANCES = 100;

interface Props {
  value?: Forecast;
  refusal?: Refusal;
  stale: boolean;
}

/** How long a game would take, and who would win it. */
export function Prospects({ value: forecast, refusal, stale }: Props) {
  if (refusal) return <Warning>{refusalTexts()[refusal]}</Warning>;
  if (!forecast) return <p class="desk-hint">{t("prospects.playing")}</p>;
  const village = Math.round(100 * forecast.village_win_rate);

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
      {forecast.simulated_games >= GAMES_FOR_CHANCES && (
        <figure class="plan-chances" aria-label={t("prospects.chances")}>
          <Portrait of="villager" />
          <span class="plan-village">{t("prospects.village", { percent: village })}</span>
          <span class="plan-vampires">{t("prospects.vampires", { percent: 100 - village })}</span>
          <Portrait of="vampire" />
          <div class="plan-tug">
            <div style={{ width: `${village}%` }} />
          </div>
        </figure>
      )}
      <p class="desk-hint">
        {t("prospects.simulation", { games: forecast.simulated_games.toLocaleString(language.value) })}
      </p>
    </div>
  );
}
