import { Mail } from "lucide-preact";
import { Vignette } from "../../../../platform/art/Vignette";
import { t } from "../locales";
import type { Seat } from "../seat";
import { findingText, subjectOf } from "./findings";
import { Hold } from "./Hold";
import "./MorningNote.css";

const MOST_IN_LARGE_TYPE = 60;

/** Every living seat gets one of the same size and colour, so that reading it tells a neighbour nothing. */
export function MorningNote({ view, phase }: Seat) {
  const { card } = view;
  const told = card
    ? card.notes
        .filter(({ round }) => round === phase.round)
        .map((note) => [subjectOf(note, card), findingText(note)])
    : [];
  const sounds = t.list("morningNote.sounds");
  const nothing = phase.classic ? t("morningNote.classic") : t("morningNote.nothing");
  const lines = told.length > 0 ? told : [[sounds[phase.round % sounds.length], nothing]];
  return (
    <Hold
      label={t("morningNote.hold")}
      icon={<Mail aria-hidden="true" />}
      beckoning={phase.name === "morning"}
    >
      <section class="phone-note" aria-label={t("morningNote.note")}>
        <Vignette motif="sunrise" />
        <p class="phone-label">{t("morningNote.night", { round: phase.round })}</p>
        <div class="phone-note-words" data-dense={told.length > 1 || told.join().length > MOST_IN_LARGE_TYPE}>
          {lines.map(([subject, finding]) => (
            <p key={`${subject} ${finding}`}>
              <bdi>{subject}</bdi>
              <b>{finding}</b>
            </p>
          ))}
        </div>
        <small>{t("morningNote.keep")}</small>
      </section>
    </Hold>
  );
}
