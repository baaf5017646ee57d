import { useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { useApi } from "../../../platform/net/query";
import { openAt } from "../../../screens/host/drafts/opening";
import { Editor } from "./Editor";
import { Frame } from "./Frame";
import { t } from "./locales";
import { SETS } from "./useEditing";

/** The editor, once the set at an address has been fetched. */
export function Opening({ host, address }: { host: string; address: string }) {
  const [slot, setSlot] = useState<string>();
  const opened = useApi(["set", address, host, slot], () => openAt(SETS, host, address, slot)).data;
  return (
    <Frame title={t("opening.title")} back={{ href: "#", label: t("sets.sets") }}>
      {opened?.value ? (
        <Editor host={host} opened={opened.value} onOpenDraft={setSlot} />
      ) : (
        <p role="status">{opened?.refusal ? refusalTexts()[opened.refusal] : t("sets.loading")}</p>
      )}
    </Frame>
  );
}
