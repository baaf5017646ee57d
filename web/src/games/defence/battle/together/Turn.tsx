import { useHud } from "../hud";
import { t } from "../locales";
import { Seat } from "./Seat";

/** Who leads a siege's hero. */
export function Turn() {
  const hud = useHud();
  const hero = hud.state.hero.value;
  if (!hero) return null;
  const mine = hud.owns(hero);
  return (
    <p class="hud-turn" role="status" data-mine={mine}>
      <Seat of={hero.player} />
      <span>{mine ? t("siege.youLead") : t("together.hero", { name: hud.nameOf(hero.player) })}</span>
    </p>
  );
}
