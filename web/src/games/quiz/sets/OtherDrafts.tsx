import { questionsOf } from "./draft";
import { t } from "./locales";
import type { Unsaved } from "./unsaved";

export function OtherDrafts({ drafts, onOpen }: { drafts: Unsaved[]; onOpen(slot: string): void }) {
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
