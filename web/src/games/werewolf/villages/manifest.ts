import { defineGame } from "../../../screens/manifest";
import { GAME_ID, gameNames, refusals, storyLabels } from "./identity";

export const villages = defineGame({
  id: GAME_ID,
  names: gameNames,
  player: () => import("./player/VillagesPhone"),
  tv: () => import("./tv/tv"),
  host: () => import("./host/host"),
  awards: () => import("../awards/awards"),
  story: {
    labels: storyLabels,
    storyteller: () => import("./story/storyteller"),
    book: () => import("./story/storyBook"),
  },
  help: () => import("./parts/Help"),
  refusals,
});
