import type { SiegeRecap } from "../../../../protocol";
import type { StoryBook } from "../../../../screens/story/storyBook";
import { GAME_ID, storyLabels } from "../identity";
import { SiegeBook } from "./SiegeBook";

export const book: StoryBook<SiegeRecap> = {
  game: GAME_ID,
  title: () => storyLabels().title,
  Book: SiegeBook,
};
