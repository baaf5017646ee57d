import type { QuestionSet } from "../../../protocol";
import type { DocumentKind } from "../../../screens/host/drafts/documents";
import type { Opened as OpenedDocument } from "../../../screens/host/drafts/opening";
import { useDocument } from "../../../screens/host/drafts/useDocument";
import { openSet, saveSet } from "./api";
import { blankDraft, type Card, contentOf, type Draft, draftOf, isWritten, questionsOf } from "./draft";
import { copyTitle } from "./wording";

const contents = new WeakMap<Card, string>();

/** Worked out once for each card, so that a keystroke in a bank costs little. */
function contentOfCard(card: Card): string {
  const content =
    contents.get(card) ?? (isWritten(card) ? contentOf({ title: "", cards: [card], revision: 0 }) : "");
  contents.set(card, content);
  return content;
}

export const SETS: DocumentKind<QuestionSet, Draft> = {
  storage: "drafts",
  missing: "no_such_set",
  changed: "set_changed",
  open: openSet,
  save: (id, draft, edit) => saveSet(id, { title: draft.title, questions: questionsOf(draft), ...edit }),
  draftOf,
  blank: async () => ({ value: blankDraft() }),
  copyOf: (draft) => ({ ...draft, title: copyTitle(draft.title) }),
  contentOf: (draft) => [JSON.stringify(draft.title.trim()), ...draft.cards.map(contentOfCard)].join(""),
};

export type Opened = OpenedDocument<QuestionSet, Draft>;

export const useEditing = (host: string, opened: Opened) => useDocument(SETS, host, opened, blankDraft);

export type Editing = ReturnType<typeof useEditing>;
