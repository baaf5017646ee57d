import { useComputed } from "@preact/signals";
import { enemyFigure } from "../../art/enemies";
import { describeEnemy, enemyLore, enemyName, signNames } from "../../texts";
import { useHud } from "../hud";
import { t } from "../locales";
import { figures, Gauge } from "../parts/marks";
import { Portrait } from "../parts/Portrait";
import { Lines, Panel } from "./Panel";

export function EnemyPanel() {
  const { catalogue, selectedEnemy } = useHud();
  const kind = useComputed(() => catalogue.enemies.find(({ id }) => id === selectedEnemy.value?.kind)).value;
  if (!kind) return null;
  return (
    <Panel
      title={enemyName(kind.id)}
      picture={<Portrait of={enemyFigure(kind.id)} alive />}
      summary={<Health />}
    >
      <Condition staggers={kind.stagger > 0} />
      <Lines of={describeEnemy(kind, catalogue)} />
      <p>
        <em>{enemyLore(kind.id)}</em>
      </p>
    </Panel>
  );
}

function Health() {
  const { health = 0, full = 1 } = useHud().selectedEnemy.value ?? {};
  return (
    <p class="hud-meter">
      <span class="visually-hidden">{t("enemy.health")}</span>
      <Gauge share={health / full} tone="health" /> <b>{`${figures(health)}/${figures(full)}`}</b>
    </p>
  );
}

function Condition({ staggers }: { staggers: boolean }) {
  const { stagger = 0, signs = 0, elite } = useHud().selectedEnemy.value ?? {};
  const names = [...(elite ? [t("enemy.elite")] : []), ...signNames(signs)];
  return (
    <>
      {staggers && (
        <p class="hud-meter">
          {t("enemy.stagger")} <Gauge share={stagger / 100} tone="stagger" /> <b>{`${stagger}/100`}</b>
        </p>
      )}
      <p>
        <strong>{names.join(" · ") || t("enemy.unhindered")}</strong>
      </p>
    </>
  );
}
