import type { SiegeBeat } from "../../../../protocol";
import { t as partText } from "../parts/locales";
import { figure } from "../parts/words";
import { t } from "./locales";

export type Card = SiegeBeat["card"];

/** A figure or a name, with the words that go before and after it. */
export interface Fact {
  label?: string;
  name: string;
  detail: string;
}

/** What a card says, for the TV, the narrator and the book alike. */
export function chapterOf(card: Card): { title: string; line?: string; facts: Fact[] } {
  const title = t(`titles.${card.kind}`);
  const points = (score: number) => partText("score", { score });
  switch (card.kind) {
    case "opening": {
      const { tables, players, waves, built, kills } = card;
      const facts = [
        { name: figure(waves), detail: t("waves", { count: waves }) },
        { name: figure(built), detail: partText("feats.built", { count: built }) },
        { name: figure(kills), detail: partText("feats.kills", { count: kills }) },
      ];
      return { title, line: t("crowd", { tables, players }), facts };
    }
    case "leads":
      return {
        title,
        line: t("changes", { count: card.changes }),
        facts: card.leads.map(({ number, name, score }) => ({
          label: t("wave", { number }),
          name,
          detail: points(score),
        })),
      };
    case "falls": {
      const { falls, unbroken, flawless, comeback } = card;
      const facts = flawless.map(({ name }) => ({ label: t("flawless"), name, detail: t("noLifeLost") }));
      if (comeback) facts.push({ label: t("comeback"), name: comeback.name, detail: points(comeback.score) });
      return { title, line: t("falls", { falls, unbroken }), facts };
    }
    case "defenders":
      return {
        title,
        facts: card.honours.map(({ feat, player, table, amount }) => ({
          label: t(`honours.${feat}`),
          name: player.name,
          detail: `${figure(amount)} ${partText(`feats.${feat}`, { count: amount })}\n${table.name}`,
        })),
      };
    case "winners":
      return {
        title,
        facts: card.winners.map(({ rank, name, score }) => ({
          label: `${rank}.`,
          name,
          detail: points(score),
        })),
      };
  }
}
