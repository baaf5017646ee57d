import { defineGame } from "../../screens/manifest";
import { GAME_ID, gameNames, storyLabels } from "./identity";
import { refusals } from "./refusals";

export const werewolf = defineGame({
  id: GAME_ID,
  names: gameNames,
  player: () => import("./player/Phone"),
  tv: () => import("./tv/tv"),
  host: () => import("./host/host"),
  awards: () => import("./awards/awards"),
  story: {
    labels: storyLabels,
    storyteller: () => import("./story/storyteller"),
    book: () => import("./story/storyBook"),
  },
  help: () => import("./help/Help"),
  pages: { deck: () => import("./decks/SharedDeck").then(({ SharedDeck }) => ({ Page: SharedDeck })) },
  refusals,
});
