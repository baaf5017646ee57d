import { language } from "../../../../platform/i18n/language";
import { heroFigure } from "../../art/heroes";
import type { PlayerReport, Report } from "../../protocol";
import { PLAIN } from "../bars/Shop";
import { useHud } from "../hud";
import { t } from "../locales";
import { figures, Mark } from "../parts/marks";
import { Portrait } from "../parts/Portrait";
import { Seat } from "../together/Seat";
import "./Comparison.css";

const total = (amounts: Record<string, number>) => Object.values(amounts).reduce((sum, one) => sum + one, 0);

/** Four columns of millions would not fit a phone. */
const brief = (amount: number) =>
  amount < 1e6
    ? figures(amount)
    : amount.toLocaleString(language.value, { notation: "compact", maximumSignificantDigits: 3 });

const MEASURES = {
  damage: (player: PlayerReport) => total(player.damage),
  kills: (player: PlayerReport) => total(player.kills),
  towers: (player: PlayerReport) => player.built,
  spent: (player: PlayerReport) => total(player.spent),
  abilities: (player: PlayerReport) => player.abilities,
  level: (player: PlayerReport) => player.level,
};

/** An arena's players side by side. */
export function Comparison({ report: { players, mvp } }: { report: Report }) {
  const hud = useHud();
  return (
    <table class="hud-comparison">
      <caption>
        <Mark of="legendary" /> {t("comparison.mvp", { name: hud.nameOf(mvp) })}
      </caption>
      <thead>
        <tr>
          <td />
          {players.map(({ hero }, seat) => (
            <th key={seat} scope="col" data-own={seat === hud.state.seat}>
              <span>
                <Portrait of={heroFigure(hero, PLAIN)} bust />
                <Seat of={seat} />
                {seat === mvp && <Mark of="legendary" />}
              </span>
              <bdi>{hud.nameOf(seat)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(Object.keys(MEASURES) as (keyof typeof MEASURES)[]).map((measure) => {
          const amounts = players.map(MEASURES[measure]);
          const best = Math.max(...amounts) > Math.min(...amounts) && Math.max(...amounts);
          return (
            <tr key={measure}>
              <th scope="row">{t(`comparison.${measure}`)}</th>
              {amounts.map((amount, seat) => (
                <td key={seat} data-own={seat === hud.state.seat}>
                  {amount === best ? <strong>{brief(amount)}</strong> : brief(amount)}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
