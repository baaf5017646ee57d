import { words } from "../../lang/language";
import { navigate } from "../../ui/history";
import { isHelper } from "../roster";
import { useDesk } from "../useDesk";
import { KeepingTools } from "./KeepingTools";
import { keepingTexts } from "./wording";

const title = words("Odayı saklamak", "Keeping the room");

export function KeepingCard() {
  const desk = useDesk();
  if (isHelper(desk.view)) return null;
  return (
    <section class="desk-card" aria-label={title()}>
      <h2>{title()}</h2>
      <p class="desk-hint">{keepingTexts().ageing}</p>
      <KeepingTools
        room={desk.room}
        pinned={desk.view.pinned ?? false}
        onPin={(pinned) => desk.order({ type: "pin", pinned })}
        onErased={() => navigate("/host", "replace")}
      />
    </section>
  );
}
