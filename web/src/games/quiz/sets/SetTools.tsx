import { Copy, Download, Trash2, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { language, words } from "../../../platform/i18n/language";
import { navigate } from "../../../platform/ui/history";
import { Sheet } from "../../../platform/ui/Sheet";
import { useRequest } from "../../../screens/host/account/useRequest";
import { begin } from "./address";
import { deleteSet, setFile } from "./api";
import type { Editing } from "./useEditing";

const text = words(
  {
    heading: "Bu set",
    download: (format: string) => `İndir (.${format})`,
    copy: "Kopyasını çıkar",
    saveFirst: "İndirmek ya da kopyalamak için önce kaydet.",
    cancel: "Vazgeç",
    discard: ["Değişiklikleri at", "Kaydetmediğin her şey silinir. Bu geri alınamaz."],
    delete: [
      "Seti sil",
      "Set, sorularıyla birlikte silinir ve geri alınamaz. Onu yüklemiş odalar etkilenmez.",
    ],
  },
  {
    heading: "This set",
    download: (format: string) => `Download (.${format})`,
    copy: "Make a copy",
    saveFirst: "Save it first, to download or copy it.",
    cancel: "Cancel",
    discard: [
      "Discard the changes",
      "Everything that you have not saved will be lost. This cannot be undone.",
    ],
    delete: [
      "Delete the set",
      "The set and its questions are deleted permanently. Rooms that have loaded it keep theirs.",
    ],
  },
);

/** What is done to a set as a whole. */
export function SetTools({ id, editing }: { id: string; editing: Editing }) {
  const t = text();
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
      <h2>{t.heading}</h2>
      {changed && <p class="muted">{t.saveFirst}</p>}
      <div class="desk-buttons">
        {changed ? (
          <button type="button" class="button" onClick={() => setAsking("discard")}>
            <Undo2 size={20} aria-hidden="true" />
            {t.discard[0]}
          </button>
        ) : (
          <>
            {(["xlsx", "csv"] as const).map((format) => (
              <a key={format} class="button" href={setFile(id, format, language.value)} download>
                <Download size={20} aria-hidden="true" />
                {t.download(format)}
              </a>
            ))}
            <button type="button" class="button" onClick={() => begin(id)}>
              <Copy size={20} aria-hidden="true" />
              {t.copy}
            </button>
          </>
        )}
        {saved && (
          <button type="button" class="button" onClick={() => setAsking("delete")}>
            <Trash2 size={20} aria-hidden="true" />
            {t.delete[0]}
          </button>
        )}
      </div>
      {asking && (
        <Sheet
          title={t[asking][0] ?? ""}
          onClose={() => setAsking(null)}
          footer={
            <>
              <button type="button" class="button" onClick={() => setAsking(null)}>
                {t.cancel}
              </button>
              <button type="button" class="button danger" disabled={request.busy} onClick={confirm}>
                {t[asking][0]}
              </button>
            </>
          }
        >
          <p>{t[asking][1]}</p>
          {request.refusal}
        </Sheet>
      )}
    </>
  );
}
