import { language, words } from "../../../platform/i18n/language";
import type { Solution } from "../../../protocol";

export const LAST_SECONDS = 5;

export const figure = (count: number) => count.toLocaleString(language.value);

/** What the TV and the phone both say. */
export const terms = words(
  {
    quiz: "Bilgi yarışması",
    survival: "Hayatta kalma",
    question: (round: number, of: number) => `Soru ${round}/${of}`,
    questions: (count: number) => `${count} soru`,
    options: "Seçenekler",
    split: "Cevapların dağılımı",
    right: "Doğru",
    double: "Çift puan",
    unscored: "Puansız",
    points: "puan",
    percent: (share: number) => `%${share}`,
    answers: (given: number, expected: number) => `${given}/${expected} cevap`,
    leaders: "Sıralama",
    stars: "En iyi oyuncular",
    podium: "Kürsü",
    more: (count: number) => `ve ${count} isim daha`,
    out: "Elendi",
    survived: "Elenmedi",
    reprieve: "Kimse bilemedi, kimse elenmedi",
    fallen: (count: number) => (count ? `${count} kişi elendi` : "Kimse elenmedi"),
    left: (count: number) => `${count} kişi kaldı`,
    suspense: "Ve kazanan…",
    coming: "Seçenekler geliyor…",
    paused: "Mola. Süre durdu.",
    over: "Yarışma bitti",
    scoreless: "Bu kez kimse puan alamadı.",
  },
  {
    quiz: "Quiz",
    survival: "Survival",
    question: (round, of) => `Question ${round}/${of}`,
    questions: (count) => (count === 1 ? "1 question" : `${count} questions`),
    options: "Options",
    split: "How the room answered",
    right: "Right",
    double: "Double points",
    unscored: "No points",
    points: "points",
    percent: (share) => `${share}%`,
    answers: (given, expected) => `${given}/${expected} answered`,
    leaders: "Leaderboard",
    stars: "Best players",
    podium: "Podium",
    more: (count) => `and ${count} more`,
    out: "Out",
    survived: "Survived",
    reprieve: "Nobody knew, so nobody is out",
    fallen: (count) => (count ? `${count} knocked out` : "Nobody is out"),
    left: (count) => `${count} still in`,
    suspense: "And the winner is…",
    coming: "The options are coming…",
    paused: "Paused. The clock has stopped.",
    over: "The quiz is over",
    scoreless: "Nobody scored this time.",
  },
);

/** What a question did to a Survival. */
export const tollOf = ({ reprieve, out }: Solution) => (reprieve ? terms().reprieve : terms().fallen(out));
