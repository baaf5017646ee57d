import { useId, useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { asCode, eraseRoom } from "../../../platform/net/api";
import { Sheet } from "../../../platform/ui/Sheet";
import type { RoomCard } from "../../../protocol";
import { useRequest } from "../account/useRequest";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { ExportButton } from "./ExportButton";

const text = words(
  {
    title: (code: string) => `${code} silinsin mi?`,
    loss: "Misafirler, oyunlar, puanlar ve hikâyeler silinir; odadaki bütün ekranlar kapanır. Geri alınamaz.",
    type: "Onaylamak için oda kodunu yaz",
    cancel: "Vazgeç",
    erase: "Kalıcı olarak sil",
  },
  {
    title: (code) => `Erase ${code}?`,
    loss: "Its guests, games, points and stories go, and every screen in the room closes. This cannot be undone.",
    type: "Type the room's code to confirm",
    cancel: "Cancel",
    erase: "Erase for good",
  },
);

interface Props {
  room: RoomCard;
  onClose(): void;
  onErased(): void;
}

export function EraseSheet({ room, onClose, onErased }: Props) {
  const t = text();
  const [typed, setTyped] = useState("");
  const request = useRequest();
  const form = useId();
  const confirmed = asCode(typed) === room.code;

  const erase = (event: Event) => {
    event.preventDefault();
    if (confirmed) request.run(eraseRoom(room.id), onErased);
  };

  return (
    <Sheet
      title={t.title(room.code)}
      onClose={onClose}
      footer={
        <>
          <Action label={t.cancel} onClick={onClose} />
          <button type="submit" form={form} class="button danger" disabled={!confirmed || request.busy}>
            {t.erase}
          </button>
        </>
      }
    >
      <form id={form} class="desk-stack" onSubmit={erase}>
        <Warning grave>{t.loss}</Warning>
        <ExportButton room={room} />
        <label class="desk-labelled">
          {t.type}
          <input
            class="field desk-code"
            autocapitalize="characters"
            autocomplete="off"
            autocorrect="off"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {request.refusal}
      </form>
    </Sheet>
  );
}
