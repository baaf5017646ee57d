// Reads the catalogues: `locales/<language>.json`, anywhere under src.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const SOURCE = join(dirname(fileURLToPath(import.meta.url)), "../src");

/** The language whose keys the code is typed by, and from which the pseudo-language is made. */
export const BASE = "en";

export const languagesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .map((name) => basename(name, ".json"));

export const languages = () => languagesIn(join(SOURCE, "platform/i18n/languages"));

export const fileOf = (folder, language) => join(folder, `${language}.json`);

/** Each dotted key with its message, or its list of messages. */
export const readCatalogue = (folder, language) =>
  new Map(flatten(JSON.parse(readFileSync(fileOf(folder, language), "utf8"))));

const flatten = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([name, value]) =>
    value?.constructor === Object ? flatten(value, `${prefix}${name}.`) : [[prefix + name, value]],
  );
