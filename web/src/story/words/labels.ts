import { words } from "../../lang/language";
import type { Chapter } from "../../protocol";

export const labels = words(
  {
    story: "Oyunun hikâyesi",
    over: "Hikâye bitti",
    paused: "Durduruldu",
    loading: "Hikâye hazırlanıyor…",
    vampires: "Vampirler",
    winners: "Kazananlar",
    cast: "Kim kimdi?",
    won: "kazandı",
    chapter: (place: number, count: number) => `Bölüm ${place}/${count}`,
    title: ({ time, round }: Chapter) => `${round}. ${time === "night" ? "Gece" : "Gündüz"}`,
  },
  {
    story: "The story of the game",
    over: "The end",
    paused: "Paused",
    loading: "Preparing the story…",
    vampires: "The vampires",
    winners: "Winners",
    cast: "Who was who",
    won: "won",
    chapter: (place, count) => `Chapter ${place}/${count}`,
    title: ({ time, round }) => `${time === "night" ? "Night" : "Day"} ${round}`,
  },
);
