// Fails on a missing or unused key, an invalid message, and arguments on which languages or calls disagree.
import { readdirSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { isLiteralElement, isPoundElement, isTagElement, parse } from "@formatjs/icu-messageformat-parser";
import { BASE, fileOf, languages, languagesIn, readCatalogue, SOURCE } from "./catalogues.js";
import { textCalls } from "./textCalls.js";

/** Every message is given this one. */
const IMPLICIT = "wording";

function fail(file, fault) {
  console.error(`${relative(process.cwd(), file)}: ${fault}`);
  process.exitCode = 1;
}

const lacking = (these, among) => [...these].filter((one) => ![...among].includes(one));

const descend = (elements) =>
  elements.flatMap((element) => [
    element,
    ...descend(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value)),
  ]);

/** What a message needs, and which of that it shows. Plurals, selects and tags are each language's own affair. */
function argumentsOf(entry) {
  const all = descend([entry].flat().flatMap((message) => parse(message)));
  const named = all.filter((one) => !isLiteralElement(one) && !isPoundElement(one) && !isTagElement(one));
  const shown = named.filter(
    (one) => !one.options || (one.pluralType && descend([one]).some(isPoundElement)),
  );
  const names = (elements) => new Set(elements.map(({ value }) => value).filter((name) => name !== IMPLICIT));
  return { needed: names(named), shown: names(shown), list: Array.isArray(entry) };
}

function readArguments(folder, language) {
  const found = new Map();
  for (const [key, entry] of readCatalogue(folder, language)) {
    try {
      found.set(key, argumentsOf(entry));
    } catch (error) {
      found.set(key, argumentsOf(""));
      fail(fileOf(folder, language), `${key} is not a valid message (${error.message})`);
    }
  }
  return found;
}

/** Holds each language against the base, and returns each key with the values that any language needs. */
function checkLanguages(folder) {
  const present = languagesIn(folder);
  for (const language of lacking(languages(), present)) fail(fileOf(folder, language), "is missing");
  for (const language of lacking(present, languages()))
    fail(fileOf(folder, language), "is in no known language");
  const base = readArguments(folder, BASE);
  const needs = new Map([...base].map(([key, { needed }]) => [key, new Set(needed)]));
  for (const language of lacking(present, [BASE])) {
    const file = fileOf(folder, language);
    const own = readArguments(folder, language);
    for (const key of lacking(base.keys(), [...own.keys()])) fail(file, `${key} is missing`);
    for (const [key, { needed, shown, list }] of own) {
      const model = base.get(key);
      if (!model) fail(file, `${key} is not in ${BASE}.json`);
      else if (list !== model.list) fail(file, `${key} is a list in one language only`);
      else {
        // The wordings in a list are each language's own, and may leave a value out.
        const odd = [...lacking(shown, model.needed), ...(list ? [] : lacking(model.shown, needed))];
        if (odd.length) fail(file, `${key} differs from ${BASE}.json in {${odd.join(", ")}}`);
        for (const name of needed) needs.get(key).add(name);
      }
    }
  }
  return needs;
}

function checkCalls(folder, needs, calls) {
  const spelt = new Set(calls.map(({ key }) => key));
  const unused = new Set(needs.keys());
  for (const { file, key, values } of calls) {
    if (key === null) {
      fail(file, "a key must be written at its call, as a string or a template");
      continue;
    }
    const pattern = new RegExp(`^${key.replaceAll(".", "\\.").replaceAll("*", "[^.]+")}$`);
    const matches = [...needs.keys()].filter((one) => pattern.test(one));
    if (!matches.length) fail(file, `${key} is missing from ${relative(SOURCE, folder)}`);
    for (const match of matches) {
      unused.delete(match);
      // A template also matches neighbours that it never asks for; those have calls of their own.
      const absent = values && (match === key || !spelt.has(match)) ? lacking(needs.get(match), values) : [];
      if (absent.length) fail(file, `${match} needs {${absent.join(", ")}}`);
    }
  }
  for (const key of unused) fail(fileOf(folder, BASE), `${key} is unused`);
}

const paths = readdirSync(SOURCE, { recursive: true }).map((path) => join(SOURCE, path));
const calls = paths.filter((path) => /(?<!\.test|\.d)\.tsx?$/.test(path)).flatMap(textCalls);
for (const folder of paths.filter((path) => basename(path) === "locales")) {
  const own = calls.filter((call) => call.folder === folder);
  checkCalls(folder, checkLanguages(folder), own);
}
