import { words } from "../../../../platform/i18n/language";
import type { Chapter } from "../../../../protocol";

export const labels = words(
  {
    over: "Hikâye bitti",
    paused: "Durduruldu",
    loading: "Hikâye hazırlanıyor…",
    vampires: "Vampirler",
    winners: "Kazananlar",
    cast: "Kim kimdi?",
    won: "kazandı",
    chapter: (place: number, count: number) => `Bölüm ${place}/${count}`,
    title: ({ time, round }: Chapter) =>
      round ? `${round}. ${time === "night" ? "Gece" : "Gündüz"}` : "İlk geceden önce",
  },
  {
    over: "The end",
    paused: "Paused",
    loading: "Preparing the story…",
    vampires: "The vampires",
    winners: "Winners",
    cast: "Who was who",
    won: "won",
    chapter: (place, count) => `Chapter ${place}/${count}`,
    title: ({ time, round }) =>
      round ? `${time === "night" ? "Night" : "Day"} ${round}` : "Before the first night",
  },
);
