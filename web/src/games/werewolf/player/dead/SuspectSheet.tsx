import { LockKeyhole, X } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { SearchList } from "../../../../platform/ui/SearchList";
import { Sheet } from "../../../../platform/ui/Sheet";
import type { View } from "../../../../protocol";
import { Mark } from "../../../../screens/player/choosing/Receipt";
import { t } from "../locales";
import { livingOf } from "../seat";
import type { Guess, Guessing } from "./useGuess";

const SEARCH_FROM = 9;

function receiptOf({ guesses, pending, full, refusal }: Guessing) {
  if (pending) return "pending";
  if (refusal) return "refused";
  if (full) return guesses.every(({ state }) => state === "settled") ? "spent" : "full";
  return guesses.length > 0 ? "received" : "none";
}

export function SuspectSheet({ view, hunch, onClose }: { view: View; hunch: Guessing; onClose(): void }) {
  const living = useMemo(() => livingOf(view), [view.village, view.dead]);
  const footer = (
    <>
      {hunch.guesses.length > 0 && (
        <ul class="phone-guesses" aria-label={t("suspectSheet.guesses")}>
          {hunch.guesses.map((guess) => (
            <GuessChip key={guess.id} {...guess} onUndo={() => hunch.toggle(guess.id)} />
          ))}
        </ul>
      )}
      <div class="phone-guesses-foot">
        <p role="status">{t(`suspectSheet.${receiptOf(hunch)}`)}</p>
        <button type="button" class="button" onClick={onClose}>
          {t("suspectSheet.done")}
        </button>
      </div>
    </>
  );
  return (
    <Sheet title={t("suspectSheet.title")} tall footer={footer} onClose={onClose}>
      <p class="muted phone-suspects-hint">{t("suspectSheet.hint", { most: hunch.most })}</p>
      <SearchList items={living} label={t("suspectSheet.living")} searchFrom={SEARCH_FROM}>
        {({ id, name }) => {
          const guess = hunch.guesses.find((one) => one.id === id);
          return (
            <button
              type="button"
              class="search-row phone-suspect"
              aria-pressed={guess !== undefined}
              aria-disabled={!guess && hunch.full}
              onClick={() => hunch.toggle(id)}
            >
              <Mark chosen={guess !== undefined} pending={guess?.state === "pending"} />
              <bdi>{name}</bdi>
            </button>
          );
        }}
      </SearchList>
    </Sheet>
  );
}

function GuessChip({ name, state, onUndo }: Guess & { onUndo(): void }) {
  if (state === "settled") {
    return (
      <li class="phone-guess-settled">
        <LockKeyhole size={16} aria-hidden="true" />
        <bdi class="phone-line">{name}</bdi> <small>{t("suspectSheet.settled")}</small>
      </li>
    );
  }
  return (
    <li>
      <button type="button" class="button" aria-label={t("suspectSheet.undo", { name })} onClick={onUndo}>
        <bdi class="phone-line">{name}</bdi>
        <X size={16} aria-hidden="true" />
      </button>
    </li>
  );
}
