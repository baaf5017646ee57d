import { words } from "../../platform/i18n/language";

export const GAME_ID = "quiz";

export const gameNames = words(
  { title: "Bilgi yarışması", short: "Yarışma" },
  { title: "Quiz", short: "Quiz" },
);

export const storyWords = words(
  { title: "Yarışmanın özeti", download: "Özeti indir" },
  { title: "The quiz in brief", download: "Download the recap" },
);
