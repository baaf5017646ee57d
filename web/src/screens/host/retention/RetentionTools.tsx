import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { RoomCard } from "../../../protocol";
import { Action } from "../controls/Action";
import { Toggle } from "../controls/Toggle";
import { t } from "../locales";
import { ReportLink } from "../presentation/ReportLink";
import { EraseSheet } from "./EraseSheet";
import { ExportButton } from "./ExportButton";

interface Props {
  room: RoomCard & { name?: string };
  pinned: boolean;
  onPin(pinned: boolean): void;
  onErased(): void;
}

/** Pin, export and erase, for the room's desk and for the list of rooms. */
export function RetentionTools({ room, pinned, onPin, onErased }: Props) {
  const [erasing, setErasing] = useState(false);
  return (
    <>
      <Toggle label={t("retention.pin")} hint={t("retention.pinHint")} on={pinned} onChange={onPin} />
      <ReportLink room={room.id} />
      <ExportButton room={room} />
      <Action kind="quiet" icon={Trash2} label={t("retention.erase")} onClick={() => setErasing(true)} />
      {erasing && <EraseSheet room={room} onClose={() => setErasing(false)} onErased={onErased} />}
    </>
  );
}
