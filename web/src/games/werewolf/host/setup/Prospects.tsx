import { Hourglass } from "lucide-preact";
import { language, words } from "../../../../platform/i18n/language";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import type { Forecast, Refusal } from "../../../../protocol";
import { Warning } from "../../../../screens/host/controls/Warning";
import { Portrait } from "../controls/Portrait";
import "./planner.css";

/** With fewer, the share of wins is mostly luck. */
const GAMES_FOR_CHANCES = 100;

const text = words(
  {
    about: (minutes: number) => `Yaklaşık ${minutes} dakika`,
    spread: (low: number, high: number) => `On oyundan sekizi ${low}–${high} dakika sürer.`,
    chances: "Kazanma şansı",
    village: (percent: number) => `Köy %${percent}`,
    vampires: (percent: number) => `Vampirler %${percent}`,
    simulation: (games: string) =>
      `Bu bir simülasyon: basit botlar gerçek kurallarla ${games} oyun oynadı, her süre sonuna kadar işledi. İnsanlar şaşırtır.`,
    playing: "Botlar oynuyor…",
  },
  {
    about: (minutes) => `About ${minutes} ${minutes === 1 ? "minute" : "minutes"}`,
    spread: (low, high) => `Eight games in ten take ${low}–${high} minutes.`,
    chances: "Chances of winning",
    village: (percent) => `Village ${percent}%`,
    vampires: (percent) => `Vampires ${percent}%`,
    simulation: (games) =>
      `This is a simulation: simple bots played ${games} games by the real rules, with every clock run to its end. People will surprise you.`,
    playing: "The bots are playing…",
  },
);

interface Props {
  value?: Forecast;
  refusal?: Refusal;
  stale: boolean;
}

/** How long a game would take, and who would win it. */
export function Prospects({ value: forecast, refusal, stale }: Props) {
  const t = text();
  if (refusal) return <Warning>{refusalTexts()[refusal]}</Warning>;
  if (!forecast) return <p class="desk-hint">{t.playing}</p>;
  const village = Math.round(100 * forecast.village_win_rate);

  return (
    <div class="plan-prospects" aria-busy={stale}>
      <div class="plan-fact" role="status">
        <Hourglass />
        <p>
          <strong>{t.about(forecast.minutes)}</strong>{" "}
          <span class="desk-hint">{t.spread(forecast.minutes_low, forecast.minutes_high)}</span>
        </p>
      </div>
      {forecast.simulated_games >= GAMES_FOR_CHANCES && (
        <figure class="plan-chances" aria-label={t.chances}>
          <Portrait of="villager" />
          <span class="plan-village">{t.village(village)}</span>
          <span class="plan-vampires">{t.vampires(100 - village)}</span>
          <Portrait of="vampire" />
          <div class="plan-tug">
            <div style={{ width: `${village}%` }} />
          </div>
        </figure>
      )}
      <p class="desk-hint">{t.simulation(forecast.simulated_games.toLocaleString(language.value))}</p>
    </div>
  );
}
