import { useState } from "preact/hooks";
import { nameRoom } from "../../../platform/net/api";
import { useRequest } from "../account/useRequest";
import { TextLine } from "../controls/TextLine";
import { t } from "../locales";

export function RoomNameForm({ room, name, onNamed }: { room: string; name: string; onNamed?(): void }) {
  const [typed, setTyped] = useState<string | null>(null);
  const request = useRequest();
  const submit = (event: Event) => {
    event.preventDefault();
    if (typed !== null)
      request.run(nameRoom(room, typed), () => {
        setTyped(null);
        onNamed?.();
      });
  };
  return (
    <form class="desk-stack" onSubmit={submit}>
      <TextLine
        label={t("roomName.label")}
        hint={t("roomName.hint")}
        value={typed ?? name}
        onChange={setTyped}
      />
      {request.refusal}
      {typed !== null && (
        <button type="submit" class="button" disabled={request.busy}>
          {t("roomName.save")}
        </button>
      )}
    </form>
  );
}
