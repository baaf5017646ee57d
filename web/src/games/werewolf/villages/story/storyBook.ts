import type { VillagesRecap } from "../../../../protocol";
import type { StoryBook } from "../../../../screens/story/storyBook";
import { book as ordinary } from "../../story/storyBook";
import { GAME_ID, storyLabels } from "../identity";
import { TalesBook } from "./TalesBook";
import ownStyles from "./TalesBook.css?raw";

export const book: StoryBook<VillagesRecap> = {
  game: GAME_ID,
  title: () => storyLabels().title,
  Book: TalesBook,
  styles: [...(ordinary.styles ?? []), ownStyles],
};
