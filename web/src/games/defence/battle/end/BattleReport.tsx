import type { ComponentChildren } from "preact";
import { enemyFigure } from "../../art/enemies";
import { heroFigure } from "../../art/heroes";
import { powerIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { towerFigure } from "../../art/towers";
import type { Report } from "../../protocol";
import { className, enemyName, heroName } from "../../texts";
import { PLAIN } from "../bars/Shop";
import { useHud } from "../hud";
import { t } from "../locales";
import { figures, Gauge } from "../parts/marks";
import { Portrait } from "../parts/Portrait";
import { Comparison } from "./Comparison";

type Row = [key: string, amount: number];
type Label = [name: string, picture?: ComponentChildren];

export const largestFirst = (amounts: Record<string, number>): Row[] =>
  Object.entries(amounts)
    .filter(([, amount]) => amount > 0)
    .sort((a, b) => b[1] - a[1]);

export function BattleReport({ report }: { report: Report }) {
  const player = report.players[useHud().state.seat];
  if (!player) return null;
  const together = report.players.length > 1;
  const source = (id: string): Label => {
    if (id === "powers") return [t("report.cause.powers"), <Picture key={id} of={powerIcon("meteor")} />];
    if (id === player.hero) return [heroName(id), <Portrait key={id} of={heroFigure(id, PLAIN)} bust />];
    return [className(id), <Portrait key={id} of={towerFigure(id, PLAIN)} bust />];
  };
  const causes: Record<string, string> = t.group("report.cause");
  const cause = (id: string): Label => [causes[id] ?? id];
  const leaks = Object.entries(report.leaks_by_wave);
  return (
    <section class="hud-report" aria-label={t("report.title")}>
      {together && <Comparison report={report} />}
      <h2>{t(together ? "comparison.yours" : "report.title")}</h2>
      <Chart title={t("report.damage")} rows={largestFirst(player.damage)} label={source} />
      <Chart title={t("report.kills")} rows={largestFirst(player.kills)} label={source} />
      <Chart
        title={t("report.earned")}
        rows={largestFirst({ start: player.starting_gold, ...player.earned })}
        label={cause}
      />
      <Chart title={t("report.spent")} rows={largestFirst(player.spent)} label={cause} />
      <Chart
        title={t("report.byWave")}
        rows={leaks}
        label={(wave) => [t("top.endlessWave", { wave })]}
        loss
      />
      <Chart
        title={t("report.byEnemy")}
        rows={largestFirst(report.leaks_by_enemy)}
        label={(id) => [enemyName(id), <Portrait key={id} of={enemyFigure(id)} />]}
        loss
      />
      {leaks.length === 0 && <p>{t("report.noLeaks")}</p>}
    </section>
  );
}

function Chart(props: { title: string; rows: Row[]; label(key: string): Label; loss?: boolean }) {
  const { title, rows, label, loss } = props;
  if (rows.length === 0) return null;
  const amounts = rows.map(([, amount]) => amount);
  return (
    <div class="hud-chart">
      <h3>
        {title} <span>{figures(amounts.reduce((sum, amount) => sum + amount))}</span>
      </h3>
      <ul>
        {rows.map(([key, amount]) => {
          const [name, picture] = label(key);
          return (
            <li key={key}>
              {picture}
              <span>{name}</span> <b>{figures(amount)}</b>
              <Gauge share={amount / Math.max(...amounts)} tone={loss ? "health" : undefined} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
