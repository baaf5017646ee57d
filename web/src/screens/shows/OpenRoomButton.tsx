import { DoorOpen, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { myRooms } from "../../platform/net/api";
import { navigate } from "../../platform/ui/history";
import { Sheet } from "../../platform/ui/Sheet";
import type { MyRoom } from "../../protocol";
import { dayAndTime } from "../host/account/dates";
import { useRequest } from "../host/account/useRequest";
import { Action } from "../host/controls/Action";
import { applyShow, openRoomFrom } from "../host/order/api";
import { t as orderText } from "../host/order/locales";
import { t } from "./locales";

/** If the show has a room already it asks first, since that room's cards may have been printed. */
export function OpenRoomButton({ show, disabled }: { show: string; disabled?: boolean }) {
  const request = useRequest();
  const [rooms, setRooms] = useState<MyRoom[] | null>(null);
  const toDesk = ({ code }: { code: string }) => navigate(`/host/${code}`);
  const openNew = () => request.run(openRoomFrom(show), toDesk);
  const update = (room: MyRoom) => request.run(applyShow(show, room.id), () => toDesk(room));
  const open = () =>
    request.run(myRooms(), (all) => {
      const its = all.filter((room) => room.show === show && room.duty !== "helper");
      if (its.length) setRooms(its);
      else openNew();
    });
  return (
    <>
      {!rooms && request.refusal}
      <button
        type="button"
        class="button primary"
        disabled={disabled}
        aria-busy={request.busy}
        onClick={() => request.busy || open()}
      >
        <DoorOpen aria-hidden="true" />
        {t("openRoom")}
      </button>
      {rooms && (
        <Sheet
          title={t("which.title")}
          onClose={() => setRooms(null)}
          footer={<Action icon={Plus} label={t("which.new")} disabled={request.busy} onClick={openNew} />}
        >
          <div class="desk-stack">
            <p>{t("which.body")}</p>
            <ul class="desk-rows">
              {rooms.map((room) => (
                <li key={room.id} class="desk-card">
                  <span class="desk-entry">
                    <strong class="desk-code">{room.code}</strong>
                    <span class="desk-hint">{dayAndTime(room.opened_at)}</span>
                  </span>
                  <Action
                    kind="primary"
                    label={orderText("reapply")}
                    about={room.code}
                    disabled={request.busy}
                    onClick={() => update(room)}
                  />
                </li>
              ))}
            </ul>
            {request.refusal}
          </div>
        </Sheet>
      )}
    </>
  );
}
