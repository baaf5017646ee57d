import { words } from "../../platform/i18n/language";
import { call } from "../../platform/net/api";

/** What the story service keeps for a game. Its shape depends on the kind of game. */
export const fetchStory = (game: string) => call<never>("GET", `games/${game}/story`);

const titles = words<Record<string, string>>(
  { vampir: "Oyunun hikâyesi", quiz: "Yarışmanın özeti" },
  { vampir: "The story of the game", quiz: "The quiz in brief" },
);

export const storyTitle = (kind: string) => titles()[kind] ?? "";
