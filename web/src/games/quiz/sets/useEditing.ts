import type { QuestionSet } from "../../../protocol";
import type { DocumentKind } from "../../../screens/host/drafts/documents";
import type { Opened as OpenedDocument } from "../../../screens/host/drafts/opening";
import { useDocument } from "../../../screens/host/drafts/useDocument";
import { openSet, saveSet } from "./api";
import { blankDraft, contentOf, type Draft, draftOf, questionsOf } from "./draft";
import { copyTitle } from "./wording";

export const SETS: DocumentKind<QuestionSet, Draft> = {
  storage: "drafts",
  missing: "no_such_set",
  changed: "set_changed",
  open: openSet,
  save: (id, draft, edit) => saveSet(id, { title: draft.title, questions: questionsOf(draft), ...edit }),
  draftOf,
  blank: async () => ({ value: blankDraft() }),
  copyOf: (draft) => ({ ...draft, title: copyTitle(draft.title) }),
  contentOf,
};

export type Opened = OpenedDocument<QuestionSet, Draft>;

export const useEditing = (host: string, opened: Opened) => useDocument(SETS, host, opened, blankDraft);

export type Editing = ReturnType<typeof useEditing>;
