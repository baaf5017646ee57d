import { UserPlus } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { NameForm } from "../../player/NameForm";
import { Action } from "../controls/Action";
import { DeskSheet } from "../overlays/DeskSheet";
import { useDesk } from "../useDesk";

const text = words(
  {
    title: "Telefonsuz misafir ekle",
    hint: "Herkes gibi bir yeri olur; seçimlerini moderatörün masasından yapar. Sonradan telefon bulursa ona geçebilir.",
    name: "Misafirin adı",
    add: "Ekle",
    added: (name: string) => `${name} odaya eklendi.`,
  },
  {
    title: "Add a guest with no phone",
    hint: "They get a place like anyone else, and choose from the moderator's desk. If they find a phone later, they can move to it.",
    name: "The guest's name",
    add: "Add",
    added: (name) => `${name} is in the room.`,
  },
);

export function AddGuest() {
  const desk = useDesk();
  return <Action icon={UserPlus} label={text().title} onClick={() => desk.open(<AddGuestSheet />)} />;
}

function AddGuestSheet() {
  const t = text();
  const desk = useDesk();
  const add = async (name: string) => {
    const refusal = await desk.link.send({ type: "add_guest", name });
    if (!refusal) {
      desk.close();
      desk.notice.value = { text: t.added(name.trim()) };
    }
    return refusal;
  };
  return (
    <DeskSheet title={t.title}>
      <NameForm autofocus label={t.name} action={t.add} onSubmit={add} />
      <p class="desk-hint">{t.hint}</p>
    </DeskSheet>
  );
}
