import type { Cue } from "../../../../platform/sound/effects";
import type { SiegeRecap } from "../../../../protocol";
import { cardReel } from "../../../../screens/story/cardReel";
import type { Storyteller } from "../../../../screens/story/storyteller";
import { podiumCues } from "../parts/timing";
import { type Card, chapterOf } from "./chapters";
import { t } from "./locales";
import { factAt, Page } from "./Page";

export const storyteller: Storyteller<SiegeRecap> = {
  labels: () => ({ loading: t("loading"), over: t("over") }),
  tale: (recap) => ({
    cuts: {
      full: cardReel(
        recap,
        () => t("play"),
        (card) => ({
          chapter: () => chapterOf(card).title,
          picture: () => <Page card={card} />,
          cues: cuesOf(card),
          line: () => spoken(card),
        }),
      ),
    },
  }),
};

function cuesOf(card: Card): Cue[] {
  if (card.kind === "winners") return podiumCues(card.winners);
  return chapterOf(card).facts.map((_, place) => [
    factAt(place),
    card.kind === "opening" ? "kindle" : "honour",
  ]);
}

function spoken(card: Card): string {
  const { line, facts } = chapterOf(card);
  return line ?? facts.map(({ name }) => name).join(", ");
}
