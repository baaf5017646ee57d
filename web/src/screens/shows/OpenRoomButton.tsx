import { DoorOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { navigate } from "../../platform/ui/history";
import { useRequest } from "../host/account/useRequest";
import { openRoomFrom } from "../host/order/api";
import { t } from "./locales";

export function OpenRoomButton({ show, disabled }: { show: string; disabled?: boolean }) {
  const request = useRequest();
  // Once a room is open, the button leads to it, and so a tap while its page loads opens no second one.
  const [desk, setDesk] = useState<string>();
  const open = () =>
    desk
      ? navigate(desk)
      : request.run(openRoomFrom(show), ({ code }) => {
          setDesk(`/host/${code}`);
          navigate(`/host/${code}`);
        });
  return (
    <>
      {request.refusal}
      <button type="button" class="button primary" disabled={disabled || request.busy} onClick={open}>
        <DoorOpen aria-hidden="true" />
        {t("openRoom")}
      </button>
    </>
  );
}
