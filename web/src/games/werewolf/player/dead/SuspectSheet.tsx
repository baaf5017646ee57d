import { LockKeyhole, X } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { words } from "../../../../platform/i18n/language";
import { byName } from "../../../../platform/i18n/names";
import { SearchList } from "../../../../platform/ui/SearchList";
import { Sheet } from "../../../../platform/ui/Sheet";
import type { View } from "../../../../protocol";
import { Mark } from "../../../../screens/player/choosing/Receipt";
import type { Guess, Guessing } from "./useGuess";

const SEARCH_FROM = 9;

const texts = words(
  {
    title: "Sence vampir kim?",
    hint: (most: number) => `Ekranını sakla ve ${most === 1 ? "bir" : `en çok ${most}`} isim seç.`,
    living: "Yaşayanlar",
    guesses: "Tahminlerin",
    undo: (name: string) => `Geri al: ${name}`,
    settled: "Öldü; tahminin kesinleşti",
    none: "Henüz seçmedin",
    pending: "Gönderiliyor",
    received: "Alındı",
    full: "Alındı. Değiştirmek için birini geri al.",
    spent: "Bu turun tahminleri kesinleşti.",
    refused: "Sayılmadı. Yeniden seç.",
    done: "Bitti",
  },
  {
    title: "Who is a vampire?",
    hint: (most) => `Shield your screen and choose ${most === 1 ? "one name" : `up to ${most} names`}.`,
    living: "The living",
    guesses: "Your guesses",
    undo: (name) => `Take back: ${name}`,
    settled: "Has died; your guess stands",
    none: "No guess yet",
    pending: "Sending",
    received: "Received",
    full: "Received. Take one back to change it.",
    spent: "This round's guesses are settled.",
    refused: "That did not count. Choose again.",
    done: "Done",
  },
);

function receiptOf({ guesses, pending, full, refusal }: Guessing) {
  if (pending) return "pending";
  if (refusal) return "refused";
  if (full) return guesses.every(({ state }) => state === "settled") ? "spent" : "full";
  return guesses.length > 0 ? "received" : "none";
}

export function SuspectSheet({ view, hunch, onClose }: { view: View; hunch: Guessing; onClose(): void }) {
  const living = useMemo(() => Object.values(view.suspects ?? {}).sort(byName), [view.suspects]);
  const say = texts();
  const footer = (
    <>
      {hunch.guesses.length > 0 && (
        <ul class="phone-guesses" aria-label={say.guesses}>
          {hunch.guesses.map((guess) => (
            <GuessChip key={guess.id} {...guess} onUndo={() => hunch.toggle(guess.id)} />
          ))}
        </ul>
      )}
      <div class="phone-guesses-foot">
        <p role="status">{say[receiptOf(hunch)]}</p>
        <button type="button" class="button" onClick={onClose}>
          {say.done}
        </button>
      </div>
    </>
  );
  return (
    <Sheet title={say.title} tall footer={footer} onClose={onClose}>
      <p class="muted phone-suspects-hint">{say.hint(hunch.most)}</p>
      <SearchList items={living} label={say.living} searchFrom={SEARCH_FROM}>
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
        <bdi class="phone-line">{name}</bdi> <small>{texts().settled}</small>
      </li>
    );
  }
  return (
    <li>
      <button type="button" class="button" aria-label={texts().undo(name)} onClick={onUndo}>
        <bdi class="phone-line">{name}</bdi>
        <X size={16} aria-hidden="true" />
      </button>
    </li>
  );
}
