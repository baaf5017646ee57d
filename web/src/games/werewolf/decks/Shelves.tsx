import { Trash2, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { ReadyDeck, SavedDeck } from "../../../protocol";
import { useRequest } from "../../../screens/host/account/useRequest";
import { Action } from "../../../screens/host/controls/Action";
import { type Deck, sizeOf } from "../host/setup/deck";
import { deleteDeck, saveDeck, useSavedDecks } from "./api";
import { decode } from "./code";
import { DeckCover, facesOf, THEME_FACES } from "./DeckCover";
import { type Draft, themeName } from "./draft";
import { t } from "./locales";

interface Props {
  ready: ReadyDeck[];
  draft: Draft;
  onTake(taken: Partial<Draft>): void;
}

/** Decks to start from: a pasted one, the host's own, and the themes. */
export function Shelves({ ready, draft, onTake }: Props) {
  const takeOwn = (deck: Deck) => onTake({ deck });
  return (
    <>
      <SavedDecks onTake={takeOwn} />
      <h3 class="deck-heading">{t("shelves.themes")}</h3>
      <p class="desk-hint">{ready.length === 1 ? t("shelves.tooFew") : t("shelves.scale")}</p>
      {ready.map(({ theme }) => (
        <DeckCover
          key={theme}
          faces={THEME_FACES[theme ?? "rulebook"]}
          name={themeName(theme)}
          about={t(`themes.${theme ?? "rulebook"}.about`)}
          chosen={!draft.deck && theme === draft.theme}
          onClick={() => onTake({ deck: null, theme })}
        />
      ))}
      <PasteForm onTake={takeOwn} />
    </>
  );
}

function SavedDecks({ onTake }: { onTake(deck: Deck): void }) {
  const decks = useSavedDecks() ?? [];
  const [deleted, setDeleted] = useState<SavedDeck[]>([]);
  const request = useRequest();
  const remove = (saved: SavedDeck) =>
    request.run(deleteDeck(saved.name), () =>
      setDeleted((before) => [...before.filter(({ name }) => name !== saved.name), saved]),
    );
  const restore = (saved: SavedDeck) =>
    request.run(saveDeck(saved), () => setDeleted((before) => before.filter((one) => one !== saved)));
  if (!decks.length && !deleted.length) return null;
  return (
    <>
      <h3 class="deck-heading">{t("shelves.mine")}</h3>
      {decks.map((saved) => (
        <div key={saved.name} class="desk-line">
          <DeckCover
            faces={facesOf(saved.deck)}
            name={saved.name}
            about={t("shelves.size", { size: sizeOf(saved.deck) })}
            onClick={() => onTake(saved.deck)}
          />
          <button
            type="button"
            class="button quiet deck-bin"
            aria-label={t("shelves.delete", { name: saved.name })}
            disabled={request.busy}
            onClick={() => remove(saved)}
          >
            <Trash2 />
          </button>
        </div>
      ))}
      {deleted.map((saved) => (
        <Action
          key={saved.name}
          icon={Undo2}
          label={t("shelves.restore", { name: saved.name })}
          onClick={() => restore(saved)}
        />
      ))}
      {request.refusal}
    </>
  );
}

function PasteForm({ onTake }: { onTake(deck: Deck): void }) {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    const deck = decode(typed);
    if (deck) onTake(deck);
    else setWrong(true);
  };
  return (
    <form class="desk-stack" onSubmit={submit}>
      <h3 class="deck-heading">{t("shelves.shared")}</h3>
      <label class="desk-labelled">
        {t("shelves.paste")}
        <input
          class="field"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          placeholder="2VAM-5VIL-SEE"
          aria-invalid={wrong}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setWrong(false);
          }}
        />
      </label>
      {wrong && (
        <p class="refusal" role="alert">
          {t("badCode")}
        </p>
      )}
      <button type="submit" class="button" disabled={!typed.trim()}>
        {t("shelves.open")}
      </button>
    </form>
  );
}
