import { Copy, Download, Trash2, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { language } from "../../../platform/i18n/language";
import { navigate } from "../../../platform/ui/history";
import { Sheet } from "../../../platform/ui/Sheet";
import { useRequest } from "../../../screens/host/account/useRequest";
import { begin } from "./address";
import { deleteSet, setFile } from "./api";
import { archiveFile } from "./archive";
import { t } from "./locales";
import type { Editing } from "./useEditing";

/** What is done to a set as a whole. */
export function SetTools({ id, editing }: { id: string; editing: Editing }) {
  const { saved, changed } = editing;
  const [asking, setAsking] = useState<"discard" | "delete" | null>(null);
  const request = useRequest();

  const leave = () => {
    editing.forget();
    navigate("#", "replace");
  };
  const confirm = () => (asking === "delete" ? request.run(deleteSet(id), leave) : leave());

  if (!saved && !changed) return null;
  return (
    <>
      <h2>{t("setTools.heading")}</h2>
      {changed && <p class="muted">{t("setTools.saveFirst")}</p>}
      <div class="desk-buttons">
        {changed ? (
          <button type="button" class="button" onClick={() => setAsking("discard")}>
            <Undo2 size={20} aria-hidden="true" />
            {t("setTools.discard.verb")}
          </button>
        ) : (
          <>
            {(["xlsx", "csv"] as const).map((format) => (
              <a key={format} class="button" href={setFile(id, format, language.value)} download>
                <Download size={20} aria-hidden="true" />
                {t("setTools.download", { format })}
              </a>
            ))}
            <a class="button" href={archiveFile(id)} download>
              <Download size={20} aria-hidden="true" />
              {t("setTools.archive")}
            </a>
            <button type="button" class="button" onClick={() => begin(id)}>
              <Copy size={20} aria-hidden="true" />
              {t("setTools.copy")}
            </button>
          </>
        )}
        {saved && (
          <button type="button" class="button" onClick={() => setAsking("delete")}>
            <Trash2 size={20} aria-hidden="true" />
            {t("setTools.delete.verb")}
          </button>
        )}
      </div>
      {asking && (
        <Sheet
          title={t(`setTools.${asking}.verb`)}
          onClose={() => setAsking(null)}
          footer={
            <>
              <button type="button" class="button" onClick={() => setAsking(null)}>
                {t("setTools.cancel")}
              </button>
              <button type="button" class="button danger" disabled={request.busy} onClick={confirm}>
                {t(`setTools.${asking}.verb`)}
              </button>
            </>
          }
        >
          <p>{t(`setTools.${asking}.warning`)}</p>
          {request.refusal}
        </Sheet>
      )}
    </>
  );
}
