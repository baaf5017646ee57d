import type { VillagesRecap, VillageTale } from "../../../../protocol";
import { cardReel } from "../../../../screens/story/cardReel";
import type { Reel, Storyteller, Tale } from "../../../../screens/story/storyteller";
import { ENDINGS } from "../../sound/liveCues";
import { storyteller as ordinary } from "../../story/storyteller";
import { t } from "./locales";
import { TalePage } from "./TalePage";
import { inOrder, summaryOf } from "./tales";

const PAGE_MS = 7000;

export const storyteller: Storyteller<VillagesRecap> = {
  labels: ordinary.labels,
  tale: (recap) => {
    const villages = inOrder(recap);
    const [only] = villages;
    if (only && villages.length === 1) return ordinary.tale(only.story);
    return {
      cuts: { full: tour(villages) },
      parts: { legend: () => t("which"), list: villages.map(partOf) },
    };
  },
};

/** A page for each village: how it ended, and who its vampires were. */
const tour = (villages: VillageTale[]) =>
  cardReel(
    {
      beats: villages.map((card, place) => ({ start: place * PAGE_MS, card })),
      length: villages.length * PAGE_MS,
    },
    () => t("tour"),
    (village) => ({
      chapter: () => village.table.name,
      picture: () => <TalePage village={village} />,
      cues: [[600, ENDINGS[village.story.winner ?? "early"]]],
      line: () => summaryOf(village),
    }),
  );

/** The village's own story, with its name over every slide. */
function partOf({ table, story }: VillageTale): Tale & { title: string } {
  const named = (reel: Reel): Reel => ({
    ...reel,
    slides: reel.slides.map((slide) => ({ ...slide, place: () => `${table.name} · ${slide.place()}` })),
  });
  const { full, highlights } = ordinary.tale(story).cuts;
  return { title: table.name, cuts: { full: named(full), highlights: highlights && named(highlights) } };
}
