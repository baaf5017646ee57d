import { Picture } from "../../art/Picture";
import { useHud } from "../hud";
import { t } from "../locales";
import { figures, Mark } from "../parts/marks";
import { RUIN } from "./ruin";
import { Seat } from "./Seat";

/** A siege's strip: who leads the hero, and how the table is doing. */
export function Turn() {
  const hud = useHud();
  const [hero, run] = [hud.state.hero.value, hud.state.run.value];
  if (!hero || !run) return null;
  const mine = hud.owns(hero);
  return (
    <div class="hud-turn" data-mine={mine}>
      <Seat of={hero.player} />
      <p role="status">{mine ? t("siege.youLead") : t("together.hero", { name: hud.nameOf(hero.player) })}</p>
      <p>
        <Mark of="legendary" /> <span>{t("siege.score")}</span> {figures(run.score)}
      </p>
      {run.falls > 0 && (
        <p>
          <Picture class="hud-mark" of={RUIN} /> <span>{t("siege.falls")}</span> {run.falls}
        </p>
      )}
    </div>
  );
}
