import { navigate } from "../../../platform/ui/history";
import { t } from "../locales";
import { isHelper } from "../roster";
import { useDesk } from "../useDesk";
import { RetentionTools } from "./RetentionTools";

export function RetentionCard() {
  const desk = useDesk();
  if (isHelper(desk.view)) return null;
  return (
    <section class="desk-card" aria-label={t("retentionCard.title")}>
      <h2>{t("retentionCard.title")}</h2>
      <p class="desk-hint">{t("retention.ageing")}</p>
      <RetentionTools
        room={desk.room}
        pinned={desk.view.pinned ?? false}
        onPin={(pinned) => desk.send({ type: "pin", pinned })}
        onErased={() => navigate("/host", "replace")}
      />
    </section>
  );
}
