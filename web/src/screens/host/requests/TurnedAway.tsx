import { DoorOpen, UserPlus } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { isHelper } from "../roster";
import { MOST_PEOPLE } from "../setup/limits";
import { useDesk } from "../useDesk";

const MORE_PLACES = 5;

const text = words(
  {
    full: (count: number) => `Oda dolu; ${count} kişi giremedi.`,
    locked: (count: number) => `Oda kilitli; ${count} kişi giremedi.`,
    widen: (capacity: number) => `Odayı ${capacity} kişilik yap`,
    unlock: "Kilidi aç",
  },
  {
    full: (count) => `The room is full, and ${count} could not get in.`,
    locked: (count) => `The room is locked, and ${count} could not get in.`,
    widen: (capacity) => `Make room for ${capacity}`,
    unlock: "Unlock it",
  },
);

export function TurnedAway() {
  const t = text();
  const desk = useDesk();
  const { room, turned_away: count } = desk.view;
  if (!count || !(room?.locked || room?.full)) return null;
  const capacity = Math.min(MOST_PEOPLE, room.capacity + Math.max(count, MORE_PLACES));
  const remedy = room.locked ? (
    <Action icon={DoorOpen} label={t.unlock} onClick={() => desk.send({ type: "lock", locked: false })} />
  ) : (
    capacity > room.capacity && (
      <Action
        icon={UserPlus}
        label={t.widen(capacity)}
        onClick={() => desk.send({ type: "set_capacity", capacity })}
      />
    )
  );
  return (
    <div class="desk-stack desk-wide" role="status">
      <Warning>{(room.locked ? t.locked : t.full)(count)}</Warning>
      {!isHelper(desk.view) && remedy}
    </div>
  );
}
