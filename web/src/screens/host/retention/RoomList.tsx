import { useEffect, useState } from "preact/hooks";
import { myRooms, pinRoom } from "../../../platform/net/api";
import { refresh, useApi } from "../../../platform/net/query";
import { Sheet } from "../../../platform/ui/Sheet";
import { useRequest } from "../account/useRequest";
import { t } from "../locales";
import { RetentionTools } from "./RetentionTools";
import { RoomNameForm } from "./RoomNameForm";
import { Age, RoomRow } from "./RoomRow";

/** A rehearsal lasts an hour, so only the newest rooms are asked whether they are one. */
const RECENT = 5;

const reload = () => refresh("rooms");

export function RoomList() {
  const list = useApi(["rooms", "mine"], myRooms).data;
  const [chosen, choose] = useState<string | null>(null);
  const request = useRequest();
  const rooms = list?.value ?? [];
  const kept = rooms.find((room) => room.id === chosen);

  // The back button brings the page out of the browser's memory, and the visit may have woken a room.
  useEffect(() => {
    const onShow = (event: PageTransitionEvent) => event.persisted && reload();
    addEventListener("pageshow", onShow);
    return () => removeEventListener("pageshow", onShow);
  }, []);

  if (rooms.length === 0) return null;
  return (
    <section class="desk-card" aria-label={t("roomList.rooms")}>
      <h2>{t("roomList.rooms")}</h2>
      <ul class="desk-rows">
        {rooms.map((room, place) => (
          <RoomRow key={room.id} room={room} recent={place < RECENT} onKeep={() => choose(room.id)} />
        ))}
      </ul>
      <p class="desk-hint">{t("retention.ageing")}</p>
      {kept && (
        <Sheet title={t("roomList.room", { code: kept.code })} onClose={() => choose(null)}>
          <div class="desk-stack">
            <p class="desk-entry">
              <Age room={kept} />
            </p>
            <RoomNameForm room={kept.id} name={kept.name} onNamed={reload} />
            {request.refusal}
            <RetentionTools
              room={kept}
              pinned={kept.pinned}
              onPin={(pinned) => request.run(pinRoom(kept.id, pinned), reload)}
              onErased={reload}
            />
          </div>
        </Sheet>
      )}
    </section>
  );
}
