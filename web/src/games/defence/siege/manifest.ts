import { defineGame } from "../../../screens/manifest";
import { GAME_ID, gameNames, storyLabels } from "./identity";

export const siege = defineGame({
  id: GAME_ID,
  names: gameNames,
  player: () => import("./player/SiegePhone"),
  tv: () => import("./tv/tv"),
  host: () => import("./host/host"),
  fillsScreen: true,
  awards: () => import("./awards/awards"),
  story: {
    labels: storyLabels,
    storyteller: () => import("./story/storyteller"),
    book: () => import("./story/storyBook"),
  },
  help: () => import("./parts/Help"),
});
