import type { Cue } from "../../platform/sound/effects";
import { t } from "../locales";
import type { Reel, Slide } from "./storyteller";

export interface StagedCard {
  chapter(): string;
  picture: Slide["draw"];
  cues: Cue[];
  /** What the narrator says after the chapter's title. */
  line(): string;
}

/** A recap in which each card is a chapter, and lasts until the next starts. */
export function cardReel<Card>(
  { beats, length }: { beats: { start: number; card: Card }[]; length: number },
  label: Reel["label"],
  stage: (card: Card) => StagedCard,
): Reel {
  const slides = beats.map(({ start, card }, index): Slide => {
    const { chapter, picture, cues, line } = stage(card);
    return {
      start,
      end: beats[index + 1]?.start ?? length,
      opens: true,
      place: () => t("storyLabels.chapter", { place: index + 1, count: beats.length }),
      chapter,
      draw: picture,
      cues: (plain) => [[0, "page"], ...(plain ? [] : cues)],
      spoken: () => `${chapter()}. ${line()}`,
    };
  });
  return { label, slides, length };
}
