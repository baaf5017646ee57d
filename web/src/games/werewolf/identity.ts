import { words } from "../../platform/i18n/language";

export const GAME_ID = "vampir";

export const gameNames = words(
  { title: "Vampir Köylü", short: "Vampir" },
  { title: "Vampir Köylü", short: "Vampir" },
);

export const storyWords = words(
  { title: "Oyunun hikâyesi", download: "Hikâyeyi indir" },
  { title: "The story of the game", download: "Download the story" },
);
