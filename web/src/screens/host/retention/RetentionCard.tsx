import { navigate } from "../../../platform/ui/history";
import { t } from "../locales";
import { isHelper } from "../roster";
import { useDesk } from "../useDesk";
import { RetentionTools } from "./RetentionTools";
import { RoomNameForm } from "./RoomNameForm";

export function RetentionCard() {
  const desk = useDesk();
  if (isHelper(desk.view)) return null;
  return (
    <section class="desk-card" aria-label={t("retentionCard.title")}>
      <h2>{t("retentionCard.title")}</h2>
      <RoomNameForm room={desk.room.id} name={desk.view.room_name ?? ""} />
      <p class="desk-hint">{t("retention.ageing")}</p>
      <RetentionTools
        room={{ ...desk.room, name: desk.view.room_name }}
        pinned={desk.view.pinned ?? false}
        onPin={(pinned) => desk.send({ type: "pin", pinned })}
        onErased={() => navigate("/host", "replace")}
      />
    </section>
  );
}
