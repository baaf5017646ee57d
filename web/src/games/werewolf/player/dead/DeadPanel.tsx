import { Eye } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../../platform/i18n/language";
import type { View } from "../../../../protocol";
import { Candles } from "./Candles";
import { SuspectSheet } from "./SuspectSheet";
import type { Guessing } from "./useGuess";
import "./DeadPanel.css";

const texts = words(
  {
    title: "Ölülerin oyunu",
    invite: "Her tur vampirleri gizlice tahmin et. En iyi bilenler finalde açıklanır.",
    count: (made: number, most: number) => `Bu tur ${made}/${most} tahmin yaptın. Sonuç finalde.`,
    sending: "Tahminin gönderiliyor…",
    refused: "Son tahminin sayılmadı. Listeye yeniden bak.",
    guess: "Vampirleri tahmin et",
    change: "Tahminlerime bak",
  },
  {
    title: "Ghosts' game",
    invite: "Guess in secret each round. The final names the best guessers.",
    count: (made, most) => `${made} of ${most} guessed this round. The final will tell.`,
    sending: "Sending your guess…",
    refused: "Your last guess did not count. Check the list again.",
    guess: "Guess the vampires",
    change: "See my guesses",
  },
);

/** The names stay behind a tap: a dead Seer's suspects would tell a living neighbour what she saw. */
export function DeadPanel({ view, hunch }: { view: View; hunch: Guessing }) {
  const [open, setOpen] = useState(false);
  const { guesses, most, pending, refusal } = hunch;
  const say = texts();
  const standing = guesses.length > 0 ? say.count(guesses.length, most) : say.invite;
  const done = guesses.length === most;
  return (
    <section class="phone-stack phone-seance" aria-label={say.title}>
      <div class="phone-seance-head">
        <Candles {...hunch} />
        <div>
          <h2>{say.title}</h2>
          <p role="status">{pending ? say.sending : refusal ? say.refused : standing}</p>
        </div>
      </div>
      <button type="button" class={done ? "button" : "button primary"} onClick={() => setOpen(true)}>
        <Eye size={22} aria-hidden="true" />
        {done ? say.change : say.guess}
      </button>
      {open && <SuspectSheet view={view} hunch={hunch} onClose={() => setOpen(false)} />}
    </section>
  );
}
