import { tonedWords } from "../../../../platform/i18n/wording";
import type { Card } from "../../../../protocol";

const texts = tonedWords(
  (either) => ({
    team: "Takımın kazanırsa puan senin de olur.",
    won: either(
      "Kazandın! Kendini astırdın; oyun sonuna kadar oynanırsa puanını alırsın.",
      "Kazandın! Kendini sürgün ettirdin; oyun sonuna kadar oynanırsa puanını alırsın.",
    ),
    lost: either(
      "Joker yalnızca asılırsa kazanır; bu oyunda puanın yok.",
      "Joker yalnızca sürgün edilirse kazanır; bu oyunda puanın yok.",
    ),
  }),
  (either) => ({
    team: "You still score if your team wins.",
    won: either(
      "You won! You got yourself hanged, and score once the game is played out.",
      "You won! You got yourself banished, and score once the game is played out.",
    ),
    lost: either(
      "A Jester wins only by being hanged, so you do not score in this game.",
      "A Jester wins only by being banished, so you do not score in this game.",
    ),
  }),
);

/** What is left for a dead seat to win. It is as secret as the role. */
export const prospectOf = (card: Card) =>
  texts()[card.won ? "won" : card.role === "jester" ? "lost" : "team"];
