import { useLayoutEffect, useRef } from "preact/hooks";
import { enemyFigure } from "../../art/enemies";
import { heroFigure } from "../../art/heroes";
import { achievementIcon, markIcon, medalIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { LAST_WAVE } from "../../constants";
import type { Report, RunView } from "../../protocol";
import {
  achievementName,
  describeAchievement,
  difficultyName,
  mapName,
  mapTip,
  medalName,
} from "../../texts";
import type { BattleProps } from "../Battle";
import { useHud } from "../hud";
import { t } from "../locales";
import { Button } from "../parts/Button";
import { Entry, figures } from "../parts/marks";
import { Portrait } from "../parts/Portrait";
import { BattleReport, largestFirst } from "./BattleReport";
import { type Gains, useGains } from "./useGains";
import "./End.css";

type Exits = Pick<BattleProps, "onExit" | "onRetry" | "defeatActions">;

export function End(exits: Exits) {
  const { catalogue, playing, state } = useHud();
  const gains = useGains(catalogue, playing.value);
  const report = state.report.value;
  const run = report && state.run.value;
  return run && !playing.value ? <Outcome run={run} report={report} gains={gains} {...exits} /> : null;
}

function Outcome({
  run,
  report,
  gains,
  onExit,
  onRetry,
  defeatActions,
}: Exits & { run: RunView; report: Report; gains: Gains | null }) {
  const hud = useHud();
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => page.current?.focus(), []);
  const won = run.result === "won";
  const title = t(won ? "end.won" : run.endless ? "end.endless" : "end.lost");
  const hero = hud.state.hero.value;
  const culprit = won ? undefined : largestFirst(report.leaks_by_enemy)[0]?.[0];
  const time = `${Math.floor(report.seconds / 60)}:${String(report.seconds % 60).padStart(2, "0")}`;
  return (
    <div class="hud-end" role="dialog" aria-modal="true" aria-label={title} data-won={won || run.endless}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the report must scroll by keyboard too */}
      <div class="hud-end-page" ref={page} tabIndex={0}>
        <div class="hud-verdict">
          <div class="hud-trophy">
            {report.medal ? (
              <Picture of={medalIcon(report.medal)} />
            ) : culprit ? (
              <Portrait of={enemyFigure(culprit)} alive />
            ) : (
              hero && <Portrait of={heroFigure(hero.kind, hero.talents)} alive />
            )}
          </div>
          <h2>{title}</h2>
          <p>
            {[mapName(run.map), difficultyName(run.difficulty), report.medal && medalName(report.medal)]
              .filter(Boolean)
              .join(" · ")}
          </p>
          <dl>
            {[
              [t("end.waves"), figures(run.cleared)],
              [t("top.lives"), `${figures(run.lives)}/${figures(run.starting_lives)}`],
              [t("end.time"), time],
            ].map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          {run.revivable && defeatActions}
          {gains && <Earned {...gains} />}
          {run.sandbox && <p class="muted">{t("end.sandbox")}</p>}
          {!won && !run.endless && <p class="muted">{mapTip(run.map)}</p>}
        </div>
        <BattleReport report={report} />
      </div>
      <div class="hud-end-actions">
        {onExit && (
          <Button class={won ? "lit" : ""} onPress={onExit}>
            {t("menu.exit")}
          </Button>
        )}
        {won && run.cleared < LAST_WAVE && (
          <Button onPress={() => hud.order({ type: "go_endless" })}>{t("end.goEndless")}</Button>
        )}
        {!won && onRetry && (
          <Button class="lit" onPress={onRetry}>
            {t("end.retry")}
          </Button>
        )}
      </div>
    </div>
  );
}

function Earned({ achievements, maps, points }: Gains) {
  return (
    <div class="hud-gains">
      {maps.map((id) => (
        <Entry key={id} icon={markIcon("wave")} name={mapName(id)}>
          <br />
          {t("end.newMap")}
        </Entry>
      ))}
      {points > 0 && (
        <Entry icon={markIcon("hero_point")} name={t("end.points", { points })}>
          <br />
          {t("end.pointsText")}
        </Entry>
      )}
      {achievements.map((one) => (
        <Entry key={one.id} icon={achievementIcon(one.id)} name={achievementName(one.id)}>
          <br />
          {describeAchievement(one)}
        </Entry>
      ))}
    </div>
  );
}
