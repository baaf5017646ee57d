import { Drama, Ellipsis, Hourglass, Moon, Pin } from "lucide-preact";
import { HouseArt } from "../../../platform/art/HouseArt";
import { words } from "../../../platform/i18n/language";
import { useFetched } from "../../../platform/net/useFetched";
import type { MyRoom } from "../../../protocol";
import { rehearsalOf } from "../../venue/api";
import { Badge } from "../account/Badge";
import { dayAndTime } from "../account/dates";
import { DutyBadge } from "../crew/duties";
import "./retention.css";

const text = words(
  {
    dormant: "Uykuda",
    pinned: "Sabitlendi",
    rehearsal: "Prova odası",
    erased: (when: string) => `Silinecek: ${when}`,
    keep: "Sabitle, dışa aktar ya da sil",
  },
  {
    dormant: "Asleep",
    pinned: "Pinned",
    rehearsal: "Rehearsal room",
    erased: (when) => `To be erased: ${when}`,
    keep: "Pin, export or erase",
  },
);

export function Age({ room }: { room: MyRoom }) {
  const t = text();
  return (
    <>
      {room.dormant && <Badge icon={Moon} label={t.dormant} />}
      {room.pinned && <Badge icon={Pin} label={t.pinned} />}
      {room.erase_at && <Badge icon={Hourglass} label={t.erased(dayAndTime(room.erase_at))} tone="grave" />}
    </>
  );
}

/** A room is a house, whose lights are out while it sleeps. */
export function RoomRow({ room, recent, onKeep }: { room: MyRoom; recent: boolean; onKeep(): void }) {
  const rehearsal = useFetched(recent ? room.id : null, rehearsalOf)?.value;
  return (
    <li class={room.dormant ? "keeping-room dormant" : "keeping-room"}>
      <a class="desk-row" href={`/host/${room.code}`}>
        <HouseArt seed={room.id} lit={!room.dormant} />
        <span class="desk-entry">
          <strong class="desk-code">{room.code}</strong>
          <span class="desk-hint">{dayAndTime(room.opened_at)}</span>
          <DutyBadge duty={room.duty} />
          {rehearsal?.room.id === room.id && <Badge icon={Drama} label={text().rehearsal} tone="grave" />}
          <Age room={room} />
        </span>
      </a>
      {room.duty !== "helper" && (
        <button
          type="button"
          class="button quiet"
          aria-label={`${room.code}: ${text().keep}`}
          onClick={onKeep}
        >
          <Ellipsis />
        </button>
      )}
    </li>
  );
}
