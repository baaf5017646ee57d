import { defineGame } from "../../screens/manifest";
import { GAME_ID, gameNames, storyLabels } from "./identity";
import { refusals } from "./refusals";

export const quiz = defineGame({
  id: GAME_ID,
  names: gameNames,
  player: () => import("./player/QuizPhone"),
  tv: () => import("./tv/tv"),
  host: () => import("./host/host"),
  awards: () => import("./awards/awards"),
  authored: () => import("./formulas/Rich"),
  story: {
    labels: storyLabels,
    storyteller: () => import("./story/storyteller"),
    book: () => import("./story/storyBook"),
  },
  pages: { sets: () => import("./sets/SetsApp").then(({ SetsApp }) => ({ Page: SetsApp })) },
  refusals,
});
