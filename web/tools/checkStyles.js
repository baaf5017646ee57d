// Fails on a class that two style sheets define, and on one that no code uses.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import postcss from "postcss";
import { SOURCE } from "./catalogues.js";

/** The icon library sets this one. */
const FOREIGN = "lucide";

const files = readdirSync(SOURCE, { recursive: true }).map((name) => join(SOURCE, name));
const read = (file) => readFileSync(file, "utf8");
const code = files
  .filter((file) => /\.tsx?$/.test(file))
  .map(read)
  .join("\n");
const words = new Set(code.match(/[\w-]+/g));

/** A name may be put together in a template, from a prefix and a word. */
const prefixes = code.match(/[\w-]+-(?=\$\{)/g) ?? [];
const isUsed = (name) =>
  words.has(name) ||
  prefixes.some((prefix) => name.startsWith(prefix) && words.has(name.slice(prefix.length)));

/** `.card` and `.card h2` define a card. `.seat .card`, `.card.offer` and `.card[open]` only adapt one. */
const definedBy = (selector) => selector.match(/^(?::where\()?\.([\w-]+)(?![\w[-])[^.]*$/)?.[1] ?? [];

const owners = new Map();
const faults = new Set();
for (const file of files.filter((one) => one.endsWith(".css"))) {
  const sheet = relative(process.cwd(), file);
  postcss.parse(read(file)).walkRules((rule) => {
    for (const [, name] of rule.selector.matchAll(/\.([a-z][\w-]*)/g)) {
      if (name !== FOREIGN && !isUsed(name)) faults.add(`${sheet}: nothing uses .${name}`);
    }
    for (const name of rule.selectors.flatMap(definedBy)) {
      if (!owners.has(name)) owners.set(name, sheet);
      if (owners.get(name) !== sheet) faults.add(`${sheet}: .${name} belongs to ${owners.get(name)}`);
    }
  });
}

for (const fault of faults) console.error(fault);
if (faults.size > 0) process.exitCode = 1;
