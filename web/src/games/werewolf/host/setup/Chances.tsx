import type { Forecast, Team } from "../../../../protocol";
import { t } from "../locales";
import "./Chances.css";

interface Props {
  forecast: Forecast;
  stale: boolean;
  /** One line, for the two great teams. The others are only in the bar. */
  slim?: boolean;
}

/** Each side's share of the simulated games. */
export function Chances({ forecast, stale, slim }: Props) {
  const shares: [Team, number][] = [
    ["village", forecast.village_win_rate],
    ["lovers", forecast.lovers_win_rate],
    ["killer", forecast.killer_win_rate],
    ["vampires", forecast.vampire_win_rate],
  ];
  const isGreat = (team: Team) => team === "village" || team === "vampires";
  const label = ([team, share]: [Team, number]) => (
    <span key={team} class={`plan-${team}`}>
      {t(`prospects.${team}`, { percent: Math.round(100 * share) })}
    </span>
  );
  const others = shares.filter(([team, share]) => share > 0 && !isGreat(team));
  return (
    <figure class="plan-chances" aria-label={t("prospects.chances")} aria-busy={stale}>
      <p>{shares.filter(([team]) => isGreat(team)).map(label)}</p>
      <div class="plan-tug">
        {shares
          .filter(([, share]) => share > 0)
          .map(([team, share]) => (
            <div key={team} class={`plan-${team}`} style={{ flexGrow: 100 * share }} />
          ))}
      </div>
      {!slim && others.length > 0 && <p class="plan-others">{others.map(label)}</p>}
    </figure>
  );
}
