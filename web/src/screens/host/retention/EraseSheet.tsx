import { useId, useState } from "preact/hooks";
import { asCode, eraseRoom } from "../../../platform/net/api";
import { Sheet } from "../../../platform/ui/Sheet";
import type { RoomCard } from "../../../protocol";
import { useRequest } from "../account/useRequest";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { t } from "../locales";
import { ExportButton } from "./ExportButton";

interface Props {
  room: RoomCard;
  onClose(): void;
  onErased(): void;
}

export function EraseSheet({ room, onClose, onErased }: Props) {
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
      title={t("eraseSheet.title", { code: room.code })}
      onClose={onClose}
      footer={
        <>
          <Action label={t("eraseSheet.cancel")} onClick={onClose} />
          <button type="submit" form={form} class="button danger" disabled={!confirmed || request.busy}>
            {t("eraseSheet.erase")}
          </button>
        </>
      }
    >
      <form id={form} class="desk-stack" onSubmit={erase}>
        <Warning grave>{t("eraseSheet.loss")}</Warning>
        <ExportButton room={room} />
        <label class="desk-labelled">
          {t("eraseSheet.type")}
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
