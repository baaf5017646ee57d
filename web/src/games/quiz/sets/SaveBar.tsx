import { Check } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { roomCode } from "./address";
import { newSetId } from "./api";
import { questionsOf } from "./draft";
import type { Editing } from "./useEditing";
import { useInRoom } from "./useInRoom";
import { copyTitle, setWords } from "./wording";

const text = words(
  {
    save: "Kaydet",
    saved: "Kaydedildi",
    asCopy: "Kopya olarak kaydet",
    signIn: "Giriş yap",
    gone: "Bu set başka bir yerde silinmiş. Seninkini kopya olarak kaydet.",
    kept: "Yazdıkların bu cihazda duruyor.",
    unkept: "Bu tarayıcı taslağını saklayamıyor. Sayfadan ayrılmadan önce kaydet.",
  },
  {
    save: "Save",
    saved: "Saved",
    asCopy: "Save as a copy",
    signIn: "Sign in",
    gone: "This set was deleted somewhere else. Save yours as a copy.",
    kept: "What you wrote is kept on this device.",
    unkept: "This browser cannot keep your draft. Save before you leave the page.",
  },
);

interface Props {
  id: string;
  editing: Editing;
  /** Whether the draft is fit to save. If not, it shows why. */
  check(): boolean;
}

export function SaveBar({ id, editing, check }: Props) {
  const t = text();
  const { draft, changed, saving, refusal, unkept } = editing;
  const room = useInRoom();
  const [copyId] = useState(newSetId);
  const upToDate = !changed && editing.saved !== null;

  const save = async () => !saving && (upToDate || (check() && (await editing.save())));
  const saveCopy = async () => {
    if (!saving && check() && (await editing.saveAs(copyId, copyTitle(draft.title))))
      location.replace(`#${copyId}`);
  };
  const action =
    refusal === "set_changed" || refusal === "no_such_set"
      ? { label: t.asCopy, press: saveCopy }
      : refusal === "signed_out"
        ? { label: t.signIn, press: () => location.reload() }
        : { label: t.save, press: save };

  return (
    <div class="sets-bar">
      {((refusal && !upToDate) || unkept) && (
        <p class="refusal" role="alert">
          {refusal && (refusal === "no_such_set" ? t.gone : refusalTexts()[refusal])}{" "}
          {unkept ? t.unkept : t.kept}
        </p>
      )}
      {room.refusal}
      <p class="sets-state" role="status">
        <strong class={upToDate ? "sets-right" : undefined}>
          {upToDate && <Check size={18} aria-hidden="true" />} {upToDate ? t.saved : setWords().unsaved}
        </strong>
        <span class="desk-hint">{setWords().count(questionsOf(draft).length)}</span>
      </p>
      {roomCode && upToDate ? (
        <button type="button" class="button primary" onClick={() => room.load(id)}>
          {setWords().use}
        </button>
      ) : (
        <button
          type="button"
          class="button primary"
          aria-disabled={upToDate || saving}
          onClick={action.press}
        >
          {action.label}
        </button>
      )}
    </div>
  );
}
