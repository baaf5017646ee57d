import type { Recap } from "../../../protocol";
import type { StoryBook } from "../../../screens/story/storyBook";
import { GAME_ID, storyLabels } from "../identity";
import { RecapBook } from "./RecapBook";

export const book: StoryBook<Recap> = {
  game: GAME_ID,
  title: () => storyLabels().title,
  Book: RecapBook,
};
