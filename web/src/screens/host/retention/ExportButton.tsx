import { Download } from "lucide-preact";
import { language } from "../../../platform/i18n/language";
import { fetchFile } from "../../../platform/net/api";
import { saveFile } from "../../../platform/ui/saveFile";
import type { RoomCard } from "../../../protocol";
import { useRequest } from "../account/useRequest";
import { Action } from "../controls/Action";
import { t } from "../locales";

/** Fetched before it is saved, so that a refusal is shown and never mistaken for a copy. */
export function ExportButton({ room }: { room: RoomCard & { name?: string } }) {
  const request = useRequest();
  const download = () =>
    request.run(fetchFile(`rooms/${room.id}/export.zip?lang=${language.value}`), (file) =>
      saveFile(file, `${room.name || "vampir"}-${room.code}.zip`),
    );
  return (
    <>
      <Action icon={Download} label={t("exportButton.label")} onClick={download} />
      {request.refusal || <p class="desk-hint">{t("exportButton.hint")}</p>}
    </>
  );
}
