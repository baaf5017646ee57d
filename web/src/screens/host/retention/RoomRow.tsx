import { Drama, Ellipsis, Hourglass, Moon, Pin } from "lucide-preact";
import { HouseArt } from "../../../platform/art/HouseArt";
import { useApi } from "../../../platform/net/query";
import type { MyRoom } from "../../../protocol";
import { rehearsalOf } from "../../venue/api";
import { Badge } from "../account/Badge";
import { dayAndTime } from "../account/dates";
import { DutyBadge } from "../crew/duties";
import { t } from "../locales";
import "./RoomRow.css";

export function Age({ room }: { room: MyRoom }) {
  return (
    <>
      {room.dormant && <Badge icon={Moon} label={t("roomRow.dormant")} />}
      {room.pinned && <Badge icon={Pin} label={t("roomRow.pinned")} />}
      {room.erase_at && (
        <Badge
          icon={Hourglass}
          label={t("roomRow.erased", { when: dayAndTime(room.erase_at) })}
          tone="grave"
        />
      )}
    </>
  );
}

/** A room is a house, whose lights are out while it sleeps. */
export function RoomRow({ room, recent, onKeep }: { room: MyRoom; recent: boolean; onKeep(): void }) {
  const rehearsal = useApi(["rehearsal", recent ? room.id : null], rehearsalOf).data?.value;
  return (
    <li class={room.dormant ? "keeping-room dormant" : "keeping-room"}>
      <a class="desk-row" href={`/host/${room.code}`}>
        <HouseArt seed={room.id} lit={!room.dormant} />
        <span class="desk-entry">
          {room.name ? (
            <>
              <strong>{room.name}</strong>
              <span class="desk-code">{room.code}</span>
            </>
          ) : (
            <strong class="desk-code">{room.code}</strong>
          )}
          <span class="desk-hint">{dayAndTime(room.opened_at)}</span>
          <DutyBadge duty={room.duty} />
          {rehearsal?.room.id === room.id && (
            <Badge icon={Drama} label={t("roomRow.rehearsal")} tone="grave" />
          )}
          <Age room={room} />
        </span>
      </a>
      {room.duty !== "helper" && (
        <button
          type="button"
          class="button quiet"
          aria-label={`${room.code}: ${t("roomRow.keep")}`}
          onClick={onKeep}
        >
          <Ellipsis />
        </button>
      )}
    </li>
  );
}
