import { SIGNS } from "../../constants";
import type { Session } from "../../run/session";
import { enemyName } from "../../texts";
import { t } from "../locales";
import { figures, Gauge } from "../parts/marks";

const MOST = 3;

export function BossBars({ session }: { session: Session }) {
  const bosses = session.bosses.value;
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
