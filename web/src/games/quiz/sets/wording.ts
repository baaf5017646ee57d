import { words } from "../../../platform/i18n/language";
import { LONGEST_TITLE } from "./limits";

export const setWords = words(
  {
    sets: "Soru setleri",
    untitled: "Adsız set",
    count: (questions: number) => `${questions} soru`,
    unsaved: "Kaydedilmedi",
    use: "Bu odada kullan",
    copy: "kopya",
    loading: "Yükleniyor…",
  },
  {
    sets: "Question sets",
    untitled: "Untitled set",
    count: (questions: number) => (questions === 1 ? "1 question" : `${questions} questions`),
    unsaved: "Not saved",
    use: "Use in this room",
    copy: "copy",
    loading: "Loading…",
  },
);

export function copyTitle(title: string): string {
  const mark = ` (${setWords().copy})`;
  return [...title.trim()].slice(0, LONGEST_TITLE - mark.length).join("") + mark;
}
