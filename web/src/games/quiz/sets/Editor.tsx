import { useLayoutEffect, useState } from "preact/hooks";
import { LONGEST_TITLE } from "../constants";
import { CardList } from "./CardList";
import { type Card, isWritten, lackOf, undeleted } from "./draft";
import { t } from "./locales";
import { OtherDrafts } from "./OtherDrafts";
import { SaveBar } from "./SaveBar";
import { SetTools } from "./SetTools";
import { type Opened, useEditing } from "./useEditing";
import "./Editor.css";

interface Props {
  host: string;
  opened: Opened;
  onOpenDraft(slot: string): void;
}

export function Editor({ host, opened, onOpenDraft }: Props) {
  const editing = useEditing(host, opened);
  const { draft, setDraft } = editing;
  const [open, setOpen] = useState(() => undeleted(draft.cards).find(lackOf)?.key ?? null);
  const [failedChecks, setFailedChecks] = useState(0);
  const untitled = !draft.title.trim();

  useLayoutEffect(() => {
    if (failedChecks) document.querySelector<HTMLElement>(".sets [aria-invalid='true']")?.focus();
  }, [failedChecks]);

  /** Opens whatever keeps the set from being saved. */
  const check = () => {
    const written = draft.cards.filter(isWritten);
    const lacking = (written.length ? written : undeleted(draft.cards)).find(lackOf);
    const fit = !lacking && !untitled;
    if (lacking) setOpen(lacking.key);
    setFailedChecks(fit ? 0 : failedChecks + 1);
    return fit;
  };
  const change = (edit: (cards: Card[]) => Card[]) =>
    setDraft((latest) => ({ ...latest, cards: edit(latest.cards) }));

  return (
    <>
      <OtherDrafts drafts={editing.others} onOpen={onOpenDraft} />
      <label class="desk-labelled">
        {t("editor.title")}
        <input
          class="field sets-title"
          maxLength={LONGEST_TITLE}
          placeholder={t("editor.example")}
          value={draft.title}
          aria-invalid={failedChecks > 0 && untitled}
          onInput={({ currentTarget: { value } }) => setDraft((latest) => ({ ...latest, title: value }))}
        />
      </label>
      {failedChecks > 0 && untitled && (
        <p class="refusal" role="alert">
          {t("editor.untitled")}
        </p>
      )}
      <CardList cards={draft.cards} open={open} checked={failedChecks} onOpen={setOpen} onChange={change} />
      <SetTools id={opened.id} editing={editing} />
      <SaveBar id={opened.id} editing={editing} check={check} />
    </>
  );
}
