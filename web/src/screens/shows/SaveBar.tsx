import { Check } from "lucide-preact";
import { useState } from "preact/hooks";
import { refusalTexts } from "../../platform/i18n/refusals";
import type { Show, ShowCheck } from "../../protocol";
import { newDocumentId } from "../host/drafts/opening";
import type { useDocument } from "../host/drafts/useDocument";
import type { Draft } from "./draft";
import { t } from "./locales";
import { OpenRoomButton } from "./OpenRoomButton";
import "./SaveBar.css";

const ROUNDED_TO = 5;

interface Props {
  id: string;
  editing: ReturnType<typeof useDocument<Show, Draft>>;
  checks: ShowCheck["items"];
}

/** Saves; and once all is saved, opens a room. */
export function SaveBar({ id, editing, checks }: Props) {
  const { draft, changed, saving, refusal, unkept } = editing;
  const { items } = draft.plan;
  const [copyId] = useState(newDocumentId);
  const upToDate = !changed && editing.saved !== null;
  const problems = items.length ? items.filter((item) => checks[item.id]?.problem).length : 1;
  const exact = items.reduce(
    (sum, item) => sum + (item.kind === "game" ? (checks[item.id]?.minutes ?? 0) : item.minutes),
    0,
  );
  const length = ROUNDED_TO * Math.ceil(exact / ROUNDED_TO);

  const saveCopy = async () => (await editing.saveCopy(copyId)) && location.replace(`#${copyId}`);
  const [label, press] =
    refusal === "show_changed" || refusal === "no_such_show"
      ? [t("saving.asCopy"), saveCopy]
      : refusal === "signed_out"
        ? [t("saving.signIn"), () => location.reload()]
        : [t("saving.save"), editing.save];

  return (
    <div class="shows-bar">
      {((refusal && !upToDate) || unkept) && (
        <p class="refusal" role="alert">
          {refusal && refusalTexts()[refusal]} {unkept ? t("saving.unkept") : t("saving.kept")}
        </p>
      )}
      <p class="shows-state" role="status">
        <strong>
          {upToDate && <Check size={18} aria-hidden="true" />} {upToDate ? t("saving.saved") : t("unsaved")}
        </strong>
        {problems ? (
          <span class="refusal">{t("problems", { problems })}</span>
        ) : (
          <span class="desk-hint">
            {t("length", { hours: Math.floor(length / 60), minutes: length % 60 })}
          </span>
        )}
      </p>
      {upToDate ? (
        <OpenRoomButton show={id} disabled={problems > 0} />
      ) : (
        <button type="button" class="button primary" aria-busy={saving} onClick={() => saving || press()}>
          {label}
        </button>
      )}
    </div>
  );
}
