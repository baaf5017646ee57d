import { signal } from "@preact/signals";
import { inLanguage } from "../../platform/i18n/catalogue";
import { LANGUAGES, type Language } from "../../platform/i18n/language";
import { recall, remember } from "../../platform/net/storage";

const KEY = "lang2";
export const NONE = "";

const known = (tag: string | null) => Object.keys(LANGUAGES).find((one) => one === tag) ?? NONE;

const asked = new URLSearchParams(location.search).get(KEY);
if (asked !== null) remember(KEY, known(asked));

/** The language under this TV's headlines. */
export const secondLanguage = signal<Language>(known(asked ?? recall(KEY)));

export function chooseSecondLanguage(choice: Language): void {
  secondLanguage.value = choice;
  remember(KEY, choice);
  // Or a reload would bring back the one in the address.
  const address = new URL(location.href);
  address.searchParams.delete(KEY);
  history.replaceState(history.state, "", address);
}

/** What `say` returns in the second language, if that differs. Asking fetches the texts; until then it does not. */
export function inSecondLanguage(say: () => string): string | undefined {
  if (secondLanguage.value === NONE) return undefined;
  const text = inLanguage(secondLanguage.value, say);
  return text === say() ? undefined : text;
}
