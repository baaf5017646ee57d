import type { Story } from "../../../protocol";
import type { StoryBook } from "../../../screens/story/storyBook";
import { GAME_ID, storyLabels } from "../identity";
import { Book } from "./Book";

const SHEETS = import.meta.glob<string>(["../art/**/*.css", "./{Line,Book}.css"], {
  query: "?raw",
  import: "default",
  eager: true,
});

export const book: StoryBook<Story> = {
  game: GAME_ID,
  title: () => storyLabels().title,
  Book,
  styles: Object.values(SHEETS),
};
