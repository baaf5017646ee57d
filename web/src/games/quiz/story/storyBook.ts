import type { Recap } from "../../../protocol";
import type { StoryBook } from "../../../screens/story/storyBook";
import { GAME_ID, storyLabels } from "../identity";
import { RecapBook } from "./RecapBook";

const SHEETS = import.meta.glob<string>("./RecapBook.css", { query: "?raw", import: "default", eager: true });

export const book: StoryBook<Recap> = {
  game: GAME_ID,
  title: () => storyLabels().title,
  Book: RecapBook,
  styles: Object.values(SHEETS),
};
