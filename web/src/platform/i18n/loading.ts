import { type Signal, signal } from "@preact/signals";
import type { IntlMessageFormat } from "intl-messageformat";
import { remember } from "../net/storage";
import { type Language, language } from "./language";

/** Plain text, or an ICU message that the build has parsed. */
export type Message = string | ReturnType<IntlMessageFormat["getAst"]>;
export type Messages = Record<string, Message | { list: Message[] }>;

/** For each language, the messages or their address. */
export type Sources = Record<Language, Messages | string>;

interface Loader {
  atDoor: boolean;
  loaded: Signal<Record<Language, Messages>>;
  load(wanted: Language): Promise<void>;
}

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 4000;

/** One for each catalogue whose code has arrived. */
const loaders: Loader[] = [];

export function register(sources: Sources, atDoor: boolean): Loader {
  const inline = Object.entries(sources).filter(([, source]) => typeof source !== "string");
  const loaded = signal(Object.fromEntries(inline) as Record<Language, Messages>);
  const requests: Record<Language, Promise<void>> = {};
  const request = async (wanted: Language) => {
    const source = sources[wanted];
    if (typeof source !== "string") return;
    const messages = await fetchMessages(source);
    loaded.value = { ...loaded.peek(), [wanted]: messages };
  };
  const loader = { atDoor, loaded, load: (wanted: Language) => (requests[wanted] ??= request(wanted)) };
  loaders.push(loader);
  return loader;
}

/** Tries until the network is back. A file that is gone belongs to an older build, and only a reload helps. */
async function fetchMessages(url: string): Promise<Messages> {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const response = await fetch(url).catch(() => null);
    if (response?.status === 404) throw new Error(`${url} is gone`);
    const messages = response?.ok && (await response.json().catch(() => null));
    if (messages) return messages;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/** Fetches one language's texts for all the code that has arrived. */
export const loadTexts = (wanted: Language) => Promise.all(loaders.map(({ load }) => load(wanted)));

/** Only those that a guest needs to join. The next `withTexts` brings the rest. */
export const loadDoorTexts = () =>
  Promise.all(loaders.filter(({ atDoor }) => atDoor).map(({ load }) => load(language.peek())));

/** Wrap an `import()` in this, so that its code is never drawn before its texts are here. */
export async function withTexts<T>(code: Promise<T>): Promise<T> {
  const module = await code;
  await loadTexts(language.peek());
  return module;
}

let latestChoice: Language | undefined;

/** The page changes all at once, when the texts are here. */
export async function chooseLanguage(choice: Language): Promise<void> {
  latestChoice = choice;
  remember("language", choice);
  await loadTexts(choice).catch(() => location.reload());
  if (choice === latestChoice) language.value = choice;
}
