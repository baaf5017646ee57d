import { Bookmark } from "lucide-preact";
import { useState } from "preact/hooks";
import { useRequest } from "../../../screens/host/account/useRequest";
import { LONGEST_DECK_NAME } from "../constants";
import type { Deck } from "../host/setup/deck";
import { saveDeck, useSavedDecks } from "./api";
import { encode } from "./code";
import { t } from "./locales";

export function SaveForm({ deck }: { deck: Deck }) {
  const decks = useSavedDecks() ?? [];
  const [typed, setTyped] = useState("");
  const request = useRequest();
  const name = typed.trim().replace(/\s+/g, " ");
  const keptAs = decks.find((saved) => encode(saved.deck) === encode(deck))?.name;
  const submit = (event: Event) => {
    event.preventDefault();
    request.run(saveDeck({ name, deck }), () => setTyped(""));
  };
  return (
    <form class="desk-stack" onSubmit={submit}>
      <label class="desk-labelled">
        {t("saveForm.name")}
        <input
          class="field"
          autocomplete="off"
          maxLength={LONGEST_DECK_NAME}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button" disabled={!name || request.busy}>
        <Bookmark />
        {decks.some((saved) => saved.name === name) ? t("saveForm.replace") : t("saveForm.save")}
      </button>
      {request.refusal}
      <p class="desk-hint" role="status">
        {keptAs && t("saveForm.saved", { name: keptAs })}
      </p>
    </form>
  );
}
