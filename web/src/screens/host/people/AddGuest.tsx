import { UserPlus } from "lucide-preact";
import { NameForm } from "../../player/NameForm";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { useDesk } from "../useDesk";

export function AddGuest() {
  const desk = useDesk();
  return <Action icon={UserPlus} label={t("addGuest.title")} onClick={() => desk.open(<AddGuestSheet />)} />;
}

function AddGuestSheet() {
  const desk = useDesk();
  const add = async (name: string) => {
    const refusal = await desk.link.send({ type: "add_guest", name });
    if (!refusal) {
      desk.close();
      desk.notice.value = { text: t("addGuest.added", { name: name.trim() }) };
    }
    return refusal;
  };
  return (
    <DeskSheet title={t("addGuest.title")}>
      <NameForm autofocus label={t("addGuest.name")} action={t("addGuest.add")} onSubmit={add} />
      <p class="desk-hint">{t("addGuest.hint")}</p>
    </DeskSheet>
  );
}
