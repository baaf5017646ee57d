/** What a tower's panel and the hero's share. */

import { computed } from "@preact/signals";
import { Crosshair, Radar, Timer } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { CELL } from "../../constants";
import type { AttackView, Priority } from "../../protocol";
import { damageTypeName, meterName, priorityName } from "../../texts";
import { useHud } from "../hud";
import { t } from "../locales";
import { RepeatButton } from "../parts/Button";
import { figures, Gauge, Key, Mark } from "../parts/marks";

export function Figures({ attack }: { attack: AttackView }) {
  const { type, damage, per_second, range, sees } = attack;
  return (
    <p class="hud-figures">
      <span>
        <Mark of={type} />
        {figures(damage)} <small>{damageTypeName(type)}</small>
      </span>
      <span>
        <Timer size="1em" />
        {t("attack.rate", { rate: figures(per_second) })}
      </span>
      <span>
        <Radar size="1em" />
        {t("attack.range", { cells: Math.round((range / CELL) * 10) / 10 })}
      </span>
      {sees && (
        <span>
          <Mark of="camouflaged" />
          <small>{t("attack.sees")}</small>
        </span>
      )}
    </p>
  );
}

/** Of the selected unit. */
export function Meters() {
  const { state, selection } = useHud();
  const meters = useMemo(
    () =>
      computed(() => selection.value && "id" in selection.value && state.meters.value[selection.value.id]),
    [state, selection],
  ).value;
  return (
    <>
      {Object.entries(meters || {}).map(([name, [now, most]]) => (
        <p key={name} class="hud-meter">
          {meterName(name)} <Gauge share={now / most} /> <b>{`${figures(now)}/${figures(most)}`}</b>
        </p>
      ))}
    </>
  );
}

export function PriorityButton({ priority }: { priority: Priority }) {
  const hud = useHud();
  return (
    <RepeatButton class="stacked" value={priorityName(priority)} onPress={() => hud.nextPriority()}>
      <span>
        <Crosshair size="1em" /> {t("attack.target")}
      </span>
      <Key of="priority" />
    </RepeatButton>
  );
}
