import { effect, signal } from "@preact/signals";
import { recall, remember } from "../net/storage";

export type Language = "tr" | "en";

const asked = new URLSearchParams(location.search).get("lang");
const preferred = recall("language") ?? asked ?? navigator.language;

/** Chosen for each device. */
export const language = signal<Language>(preferred.startsWith("tr") ? "tr" : "en");

export function chooseLanguage(choice: Language): void {
  language.value = choice;
  remember("language", choice);
}

effect(() => {
  document.documentElement.lang = language.value;
});

/** Pairs Turkish words with English ones of the same shape. Call the result while rendering. */
export function words<T>(tr: T, en: NoInfer<T>): () => T {
  return () => (language.value === "tr" ? tr : en);
}
