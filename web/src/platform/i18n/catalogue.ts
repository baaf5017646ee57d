import { IntlMessageFormat } from "intl-messageformat";
import { type Language, language } from "./language";
import { type Message, type Messages, register, type Sources } from "./loading";
import { wording } from "./wording";

/** The dotted paths to a catalogue's leaves of one kind. */
type Keys<Tree, Leaf> = {
  [Name in keyof Tree & string]: Tree[Name] extends Leaf
    ? Name
    : Tree[Name] extends string | string[]
      ? never
      : `${Name}.${Keys<Tree[Name], Leaf>}`;
}[keyof Tree & string];

type At<Tree, Path> = Path extends `${infer Name}.${infer Rest}`
  ? At<Tree[Name & keyof Tree], Rest>
  : Tree[Path & keyof Tree];

/** Never undefined: a plural would take its `other` form, and show a gap. */
type Value = string | number | boolean;
type Tag<Part> = (inside: (string | Part)[]) => string | Part | (string | Part)[];

/** Call these while rendering: they follow the language and the room's wording. */
interface Translate<Tree> {
  (key: Keys<Tree, string>, values?: Record<string, Value>): string;
  list(key: Keys<Tree, string[]>): string[];
  /** The texts that lie directly under one key, by their names. */
  group<Key extends Keys<Tree, Record<string, string>>>(key: Key): At<Tree, Key>;
  /** Keeps values that are objects, and what tags return, apart from the words. Of a list, takes number `take`, going round. */
  parts<Part>(
    key: Keys<Tree, string | string[]>,
    values: Record<string, Value | Part | Tag<Part>>,
    take?: number,
  ): (string | Part)[];
}

let override: Language | undefined;

/** What `say` returns in another language. `loadTexts` fetches one ahead of time. */
export function inLanguage<T>(other: Language, say: () => T): T {
  const before = override;
  override = other;
  try {
    return say();
  } finally {
    override = before;
  }
}

const formatters = new WeakMap<object, IntlMessageFormat>();

const missing = new Set<string>();

/** An uncaught error, which fails a test. It is thrown outside the render, so that the page is still drawn. */
function reportMissing(key: string): void {
  if (missing.has(key)) return;
  missing.add(key);
  setTimeout(() => {
    throw new Error(`No text has the key ${key}`);
  });
}

/**
 * The `t` of one `locales/` folder. `Tree` is the type of its English file.
 * A game's manifest is in every page, so its catalogue says that the join form need not wait for it.
 */
export function catalogue<Tree>(sources: Sources, { atDoor = true } = {}): Translate<Tree> {
  const { loaded, load } = register(sources, atDoor);

  /** A language that is still on its way is stood in for by one that is here; a key is never shown. */
  function current(): [messages: Messages, locale: Language] {
    const wanted = override ?? language.value;
    const all = loaded.value;
    if (!all[wanted]) load(wanted).catch(() => {});
    const locale = [wanted, language.peek(), ...Object.keys(all)].find((one) => all[one]) ?? wanted;
    return [all[locale] ?? {}, locale];
  }

  function find(key: string): [messages: Message[], locale: Language] {
    const [messages, locale] = current();
    if (!(key in messages) && loaded.peek()[locale]) reportMissing(key);
    const entry = messages[key] ?? "";
    return [typeof entry === "object" && "list" in entry ? entry.list : [entry], locale];
  }

  function parts<Part>(key: string, values: object = {}, take = 0): (string | Part)[] {
    const [messages, locale] = find(key);
    const message = messages[take % messages.length] ?? "";
    if (typeof message === "string") return [message];
    const formatter = formatters.get(message) ?? new IntlMessageFormat(message, locale);
    formatters.set(message, formatter);
    return formatter.formatToParts<Part>({ ...values, wording: wording.value }).map(({ value }) => value);
  }

  const list = (key: string) => find(key)[0].map((_, take) => parts(key, {}, take).join(""));
  const text = (key: string, values?: object) => parts(key, values).join("");
  function group(prefix: string) {
    const keys = Object.keys(current()[0]).filter((key) => key.startsWith(`${prefix}.`));
    return Object.fromEntries(keys.map((key) => [key.slice(prefix.length + 1), text(key)])) as never;
  }
  return Object.assign(text, { list, group, parts });
}
