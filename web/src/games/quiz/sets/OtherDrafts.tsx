import { words } from "../../../platform/i18n/language";
import { questionsOf } from "./draft";
import type { Unsaved } from "./unsaved";
import { setWords } from "./wording";

const text = words(
  { other: "Bu setin, başka bir sekmede yazılmış kaydedilmemiş bir taslağı var:", open: "Öteki taslağı aç" },
  { other: "This set has an unsaved draft from another tab:", open: "Open the other draft" },
);

export function OtherDrafts({ drafts, onOpen }: { drafts: Unsaved[]; onOpen(slot: string): void }) {
  const t = text();
  const { untitled, count } = setWords();
  return (
    <>
      {drafts.map(({ slot, draft }) => (
        <div key={slot} class="desk-card">
          <p>
            {t.other} <b>{draft.title.trim() || untitled}</b> · {count(questionsOf(draft).length)}
          </p>
          <button type="button" class="button" onClick={() => onOpen(slot)}>
            {t.open}
          </button>
        </div>
      ))}
    </>
  );
}
