import { Mail } from "lucide-preact";
import { Vignette } from "../../../../platform/art/Vignette";
import { t } from "../locales";
import type { Seat } from "../seat";
import { findingText } from "./findings";
import { Hold } from "./Hold";
import "./MorningNote.css";

/** Every living seat gets one of the same size and colour, so that reading it tells a neighbour nothing. */
export function MorningNote({ view, phase }: Seat) {
  const note = view.card?.notes.find(({ round }) => round === phase.round);
  const sounds = t.list("morningNote.sounds");
  const about = note ? (note.target?.name ?? t("morningNote.curse")) : sounds[phase.round % sounds.length];
  return (
    <Hold
      label={t("morningNote.hold")}
      icon={<Mail aria-hidden="true" />}
      beckoning={phase.name === "morning"}
    >
      <section class="phone-note" aria-label={t("morningNote.note")}>
        <Vignette motif="sunrise" />
        <p class="phone-label">{t("morningNote.night", { round: phase.round })}</p>
        <div class="phone-note-words">
          <p>{about}</p>
          <b>
            {note ? findingText(note) : phase.classic ? t("morningNote.classic") : t("morningNote.nothing")}
          </b>
        </div>
        <small>{t("morningNote.keep")}</small>
      </section>
    </Hold>
  );
}
