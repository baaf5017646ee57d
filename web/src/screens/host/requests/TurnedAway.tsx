import { DoorOpen, UserPlus } from "lucide-preact";
import { MOST_PEOPLE } from "../../../platform/constants";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { t } from "../locales";
import { isHelper } from "../roster";
import { useDesk } from "../useDesk";

const MORE_PLACES = 5;

export function TurnedAway() {
  const desk = useDesk();
  const { room, turned_away: count } = desk.view;
  if (!count || !(room?.locked || room?.full)) return null;
  const capacity = Math.min(MOST_PEOPLE, room.capacity + Math.max(count, MORE_PLACES));
  const remedy = room.locked ? (
    <Action
      icon={DoorOpen}
      label={t("turnedAway.unlock")}
      onClick={() => desk.send({ type: "lock", locked: false })}
    />
  ) : (
    capacity > room.capacity && (
      <Action
        icon={UserPlus}
        label={t("turnedAway.widen", { capacity })}
        onClick={() => desk.send({ type: "set_capacity", capacity })}
      />
    )
  );
  return (
    <div class="desk-stack desk-wide" role="status">
      <Warning>{t(`turnedAway.${room.locked ? "locked" : "full"}`, { count })}</Warning>
      {!isHelper(desk.view) && remedy}
    </div>
  );
}
