import type { Unsaved } from "../../../screens/host/drafts/unsaved";
import { type Draft, questionsOf } from "./draft";
import { t } from "./locales";

export function OtherDrafts({ drafts, onOpen }: { drafts: Unsaved<Draft>[]; onOpen(slot: string): void }) {
  return (
    <>
      {drafts.map(({ slot, draft }) => (
        <div key={slot} class="desk-card">
          <p>
            {t("otherDrafts.other")} <b>{draft.title.trim() || t("sets.untitled")}</b> ·{" "}
            {t("sets.count", { questions: questionsOf(draft).length })}
          </p>
          <button type="button" class="button" onClick={() => onOpen(slot)}>
            {t("otherDrafts.open")}
          </button>
        </div>
      ))}
    </>
  );
}
