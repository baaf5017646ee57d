import { words } from "../../../../platform/i18n/language";
import type { Chapter } from "../../../../protocol";

export const labels = words(
  {
    over: "Hikâye bitti",
    vampires: "Vampirler",
    winners: "Kazananlar",
    cast: "Kim kimdi?",
    won: "kazandı",
    title: ({ time, round }: Chapter) =>
      round ? `${round}. ${time === "night" ? "Gece" : "Gündüz"}` : "İlk geceden önce",
  },
  {
    over: "The end",
    vampires: "The vampires",
    winners: "Winners",
    cast: "Who was who",
    won: "won",
    title: ({ time, round }) =>
      round ? `${time === "night" ? "Night" : "Day"} ${round}` : "Before the first night",
  },
);
