import { words } from "../../../../platform/i18n/language";

/** How phones and the TV honour those who guessed best, at night and among the dead. */
export const oracleTexts = words(
  {
    title: "Köyün kâhinleri",
    aside: "Vampirleri en iyi tahmin edenler. Puan getirmez.",
    score: (hits: number, guesses: number) => `${guesses} tahminde ${hits} isabet`,
  },
  {
    title: "Oracles of the village",
    aside: "Those who guessed the vampires best. It gives no points.",
    score: (hits, guesses) => `${hits} of ${guesses} right`,
  },
);
