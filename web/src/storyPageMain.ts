// The script of a story's page in a room's export. The gateway's `story_page.py` writes the data.

import { language } from "./platform/i18n/language";
import { wording } from "./platform/i18n/wording";
import type { StoryBook } from "./screens/story/storyBook";
import { storyPage } from "./screens/story/storyPage";

// Not through the manifests: this script is one file, and would then hold every screen of every game.
const BOOKS = import.meta.glob<StoryBook<never>>("./games/**/story/storyBook.ts", {
  import: "book",
  eager: true,
});

const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
language.value = data.language;
wording.value = data.wording;

const book = Object.values(BOOKS).find(({ game }) => game === data.kind) as StoryBook<never>;
const page = new DOMParser().parseFromString(storyPage(book, data.story as never), "text/html");
document.documentElement.replaceWith(page.documentElement);
