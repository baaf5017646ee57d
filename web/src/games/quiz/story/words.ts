import { language, words } from "../../../platform/i18n/language";
import type { OpeningCard, RecapCard, Winner } from "../../../protocol";

export const percent = (part: number, whole: number) =>
  (whole ? part / whole : 0).toLocaleString(language.value, { style: "percent" });

export const inSeconds = (ms: number) =>
  (ms / 1000).toLocaleString(language.value, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** How many more share the last rank of these, and found no room. */
export const unplaced = (winners: Winner[]) => winners.reduce((sum, { more }) => sum + more, 0);

export const totals = ({ questions, players }: OpeningCard) =>
  `${questions} ${recapWords().questions(questions)}, ${players} ${recapWords().players(players)}`;

export const recapWords = words(
  {
    loading: "Özet hazırlanıyor…",
    over: "Özet bitti",
    play: "Özeti oynat",
    chapters: {
      opening: "Yarışmanın özeti",
      leads: "Taç kimdeydi?",
      hardest: "En zor soru",
      fastest: "En hızlı cevap",
      winners: "Kazananlar",
    } satisfies Record<RecapCard["kind"], string>,
    questions: (_count: number): string => "soru",
    players: (_count: number): string => "yarışmacı",
    right: "doğru cevap",
    changes: (count: number): string =>
      count ? `Liderlik ${count} kez el değiştirdi.` : "Liderlik hiç el değiştirmedi.",
    question: (number: number) => `${number}. soru`,
    knew: (right: number, asked: number): string =>
      right ? `${asked} kişiden ${right} kişi bildi.` : "Bilen çıkmadı!",
    answer: (_count: number): string => "Doğru cevap",
    seconds: "saniye",
    points: "puan",
  },
  {
    loading: "Preparing the recap…",
    over: "The recap is over",
    play: "Play the recap",
    chapters: {
      opening: "The quiz in brief",
      leads: "Who wore the crown?",
      hardest: "The hardest question",
      fastest: "The fastest answer",
      winners: "The winners",
    },
    questions: (count) => (count === 1 ? "question" : "questions"),
    players: (count) => (count === 1 ? "player" : "players"),
    right: "answered right",
    changes: (count) =>
      count
        ? `The lead changed hands ${["once", "twice"][count - 1] ?? `${count} times`}.`
        : "The lead never changed hands.",
    question: (number) => `Question ${number}`,
    knew: (right, asked) => (right ? `${right} out of ${asked} knew it.` : "Nobody knew it!"),
    answer: (count) => (count === 1 ? "The answer" : "The answers"),
    seconds: "seconds",
    points: "points",
  },
);
