import type { Recap } from "../../../protocol";
import type { StoryBook } from "../../../screens/story/storyBook";
import { GAME_ID, storyLabels } from "../identity";
import { RecapBook } from "./RecapBook";

export const book: StoryBook<Recap> = {
  game: GAME_ID,
  title: () => storyLabels().title,
  Book: RecapBook,
  // A file has none of the typesetter's fonts, so the browser draws its formulas from their MathML.
  styles: [".katex-html{display:none}"],
};
