import { SIGNS } from "../../constants";
import { enemyName } from "../../texts";
import { useHud } from "../hud";
import { t } from "../locales";
import { figures, Gauge } from "../parts/marks";

const MOST = 3;

export function BossBars() {
  const bosses = useHud().bosses.value;
  return (
    <div class="hud-bosses">
      {bosses.slice(0, MOST).map(({ id, kind, health, full, stagger, signs }) => (
        <p key={id}>
          <strong>{enemyName(kind)}</strong>
          <span>{signs & SIGNS.staggered ? t("enemy.staggered") : figures(health)}</span>
          <Gauge share={health / full} tone="health" />
          <Gauge share={stagger / 100} tone="stagger" />
        </p>
      ))}
    </div>
  );
}
