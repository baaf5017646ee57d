import type { Recap, RecapCard } from "../../../protocol";
import { cardReel, type StagedCard } from "../../../screens/story/cardReel";
import type { Storyteller } from "../../../screens/story/storyteller";
import { Fastest } from "./Fastest";
import { Hardest } from "./Hardest";
import { Leads } from "./Leads";
import { t } from "./locales";
import { Opening } from "./Opening";
import { ANSWER_AT, figureAt, leadAt, placingAt, STARFALL_AT } from "./timing";
import { Winners } from "./Winners";
import { inSeconds, totals } from "./words";

export const storyteller: Storyteller<Recap> = {
  labels: () => ({ loading: t("recap.loading"), over: t("recap.over") }),
  tale(recap) {
    const stage = (card: RecapCard) => ({ ...staged(card), chapter: () => t(`recap.chapters.${card.kind}`) });
    return { cuts: { full: cardReel(recap, () => t("recap.play"), stage) } };
  },
};

function staged(card: RecapCard): Omit<StagedCard, "chapter"> {
  switch (card.kind) {
    case "opening":
      return {
        picture: () => <Opening card={card} />,
        cues: [0, 1, 2].map((place) => [figureAt(place), "kindle"]),
        line: () => `${totals(card)}.`,
      };
    case "leads":
      return {
        picture: () => <Leads card={card} />,
        cues: card.leads.map((_, place) => [leadAt(place), "honour"]),
        line: () =>
          card.changes
            ? t("recap.changes", { count: card.changes })
            : `${card.leads[0]?.name}. ${t("recap.changes", { count: 0 })}`,
      };
    case "hardest":
      return {
        picture: () => <Hardest card={card} />,
        cues: [
          [600, "owl"],
          [ANSWER_AT, "reveal"],
        ],
        line: () => `${card.question} ${card.answers.join(", ")}.`,
      };
    case "fastest":
      return {
        picture: () => <Fastest card={card} />,
        cues: [
          [STARFALL_AT - 900, "gust"],
          [STARFALL_AT, "vision"],
        ],
        line: () => `${card.player.name}, ${t("recap.duration", { seconds: inSeconds(card.elapsed) })}.`,
      };
    case "winners":
      return {
        picture: () => <Winners card={card} />,
        cues: card.winners
          .filter(({ rank }, index, all) => rank !== all[index - 1]?.rank)
          .map(({ rank }) => [placingAt(rank), rank === 1 ? "crowning" : "honour"]),
        line: () => card.winners.map(({ name }) => name).join(", "),
      };
  }
}
