import { defineGame } from "../../../screens/manifest";
import { GAME_ID, gameNames, refusals } from "./identity";

export const villages = defineGame({
  id: GAME_ID,
  names: gameNames,
  player: () => import("./player/VillagesPhone"),
  tv: () => import("./tv/tv"),
  host: () => import("./host/host"),
  awards: () => import("../awards/awards"),
  refusals,
});
