import { words } from "../../platform/i18n/language";
import { gameNamed } from "../registry";

export const storyLabels = words(
  {
    paused: "Durduruldu",
    loading: "Hikâye hazırlanıyor…",
    chapter: (place: number, count: number) => `Bölüm ${place}/${count}`,
  },
  {
    paused: "Paused",
    loading: "Preparing the story…",
    chapter: (place, count) => `Chapter ${place}/${count}`,
  },
);

export const storyTitle = (kind: string) => gameNamed(kind)?.story?.words().title ?? "";
