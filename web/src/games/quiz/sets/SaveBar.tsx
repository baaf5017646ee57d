import { Check } from "lucide-preact";
import { useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { roomCode } from "./address";
import { newSetId } from "./api";
import { isWritten } from "./draft";
import { t } from "./locales";
import type { Editing } from "./useEditing";
import { useInRoom } from "./useInRoom";
import "./sets.css";
import "./SaveBar.css";

interface Props {
  id: string;
  editing: Editing;
  /** Whether the draft is fit to save. If not, it shows why. */
  check(): boolean;
}

export function SaveBar({ id, editing, check }: Props) {
  const { draft, changed, saving, refusal, unkept } = editing;
  const count = draft.cards.filter(isWritten).length;
  const room = useInRoom({ id, title: draft.title, count });
  const [copyId] = useState(newSetId);
  const upToDate = !changed && editing.saved !== null;

  const save = async () => !saving && (upToDate || (check() && (await editing.save())));
  const saveCopy = async () => {
    if (!saving && check() && (await editing.saveCopy(copyId))) location.replace(`#${copyId}`);
  };
  const action =
    refusal === "set_changed" || refusal === "no_such_set"
      ? { label: t("saveBar.asCopy"), press: saveCopy }
      : refusal === "signed_out"
        ? { label: t("saveBar.signIn"), press: () => location.reload() }
        : { label: t("saveBar.save"), press: save };

  return (
    <div class="sets-bar">
      {((refusal && !upToDate) || unkept) && (
        <p class="refusal" role="alert">
          {refusal && (refusal === "no_such_set" ? t("saveBar.gone") : refusalTexts()[refusal])}{" "}
          {unkept ? t("saveBar.unkept") : t("saveBar.kept")}
        </p>
      )}
      {room.prompt}
      <p class="sets-state" role="status">
        <strong class={upToDate ? "sets-right" : undefined}>
          {upToDate && <Check size={18} aria-hidden="true" />}{" "}
          {upToDate ? t("saveBar.saved") : t("sets.unsaved")}
        </strong>
        <span class="desk-hint">{t("sets.count", { questions: count })}</span>
      </p>
      {roomCode && upToDate ? (
        <button type="button" class="button primary" onClick={room.use}>
          {t("sets.use")}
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
