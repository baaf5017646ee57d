import { Mail } from "lucide-preact";
import { Vignette } from "../../../../platform/art/Vignette";
import { words } from "../../../../platform/i18n/language";
import type { Seat } from "../seat";
import { findingText } from "./findings";
import { Hold } from "./Hold";
import "./MorningNote.css";

const texts = words(
  {
    hold: "Sabah notun: basılı tut",
    note: "Sabah notu",
    night: (round: number) => `${round}. gecenin ardından`,
    curse: "Lanet tuttu",
    nothing: "Yeni bir şey öğrenmedin",
    classic: "Bildiğin sende kalsın",
    sounds: ["Uzakta bir köpek havladı", "Rüzgâr kepenkleri yokladı", "Bir kapı usulca kapandı"],
    keep: "Herkese böyle bir not geldi. Yüzünden belli etme.",
  },
  {
    hold: "Your morning note: hold",
    note: "Morning note",
    night: (round: number) => `After night ${round}`,
    curse: "The curse took hold",
    nothing: "You learned nothing new",
    classic: "Keep what you know",
    sounds: ["A dog barked far away", "The wind tried the shutters", "A door closed softly"],
    keep: "Everyone has a note like this. Keep a straight face.",
  },
);

/** Every living seat gets one of the same size and colour, so that reading it tells a neighbour nothing. */
export function MorningNote({ view, phase }: Seat) {
  const note = view.card?.notes.find(({ round }) => round === phase.round);
  const { sounds, curse, classic, nothing } = texts();
  const about = note ? (note.target?.name ?? curse) : sounds[phase.round % sounds.length];
  return (
    <Hold label={texts().hold} icon={<Mail aria-hidden="true" />} beckoning={phase.name === "morning"}>
      <section class="phone-note" aria-label={texts().note}>
        <Vignette motif="sunrise" />
        <p class="phone-label">{texts().night(phase.round)}</p>
        <div class="phone-note-words">
          <p>{about}</p>
          <b>{note ? findingText(note) : phase.classic ? classic : nothing}</b>
        </div>
        <small>{texts().keep}</small>
      </section>
    </Hold>
  );
}
