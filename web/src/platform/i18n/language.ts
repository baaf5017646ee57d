import { effect, signal } from "@preact/signals";
import { recall } from "../net/storage";

/** The name of a file in `languages/`, such as "tr". */
export type Language = string;

interface About {
  /** In the language itself. */
  name: string;
  dateLocale: string;
}

const FALLBACK = "en";
/** Made by the build for tests. It can be asked for in the address, and is never offered. */
const PSEUDO = "en-XA";

const files = import.meta.glob<About>("./languages/*.json", { eager: true, import: "default" });

export const LANGUAGES: Record<Language, About> = Object.fromEntries(
  Object.entries(files).map(([path, about]) => [path.replace(/^.*\/|\.json$/g, ""), about]),
);

/** "de-AT" finds "de-AT" if there is one, and then "de". */
const nearest = (tag: string) =>
  [tag, tag.split("-")[0]].find((one) => one && Object.keys(LANGUAGES).includes(one)) ?? FALLBACK;

const asked = new URLSearchParams(location.search).get("lang");

/** Chosen for each device. */
export const language = signal<Language>(
  asked === PSEUDO ? PSEUDO : nearest(recall("language") ?? asked ?? navigator.language),
);

export const dateLocale = () => LANGUAGES[language.value]?.dateLocale ?? language.value;

effect(() => {
  document.documentElement.lang = language.value;
});
