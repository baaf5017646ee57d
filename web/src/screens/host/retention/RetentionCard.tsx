import { words } from "../../../platform/i18n/language";
import { navigate } from "../../../platform/ui/history";
import { isHelper } from "../roster";
import { useDesk } from "../useDesk";
import { RetentionTools } from "./RetentionTools";
import { retentionTexts } from "./wording";

const title = words("Odayı saklamak", "Keeping the room");

export function RetentionCard() {
  const desk = useDesk();
  if (isHelper(desk.view)) return null;
  return (
    <section class="desk-card" aria-label={title()}>
      <h2>{title()}</h2>
      <p class="desk-hint">{retentionTexts().ageing}</p>
      <RetentionTools
        room={desk.room}
        pinned={desk.view.pinned ?? false}
        onPin={(pinned) => desk.send({ type: "pin", pinned })}
        onErased={() => navigate("/host", "replace")}
      />
    </section>
  );
}
