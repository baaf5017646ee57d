// Compiles the catalogues at build time, so that no page carries a parser.
import { createHash } from "node:crypto";
import { dirname } from "node:path";
import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";
import { BASE, fileOf, languages, readCatalogue } from "./catalogues.js";
import { PSEUDO, pseudo } from "./pseudoLanguage.js";

const PARSER = "@formatjs/icu-messageformat-parser";
const MODULE = "virtual:catalogue";
const RESOLVED = `\0${MODULE}:`;

/**
 * `virtual:catalogue` gives, for each language, the address of the messages that lie beside the importer.
 * Where nothing can be fetched (a library build, Vitest, the development server) it gives the messages.
 */
export function catalogues() {
  let fetched;
  return {
    name: "catalogues",
    enforce: "pre",
    configResolved({ command, build }) {
      fetched = command === "build" && !build.lib;
    },
    resolveId(id, importer) {
      if (id === PARSER) return this.resolve(`${PARSER}/no-parser.js`, importer);
      if (id === MODULE) return RESOLVED + dirname(importer);
    },
    load(id) {
      if (!id.startsWith(RESOLVED)) return;
      const folder = id.slice(RESOLVED.length);
      const sources = {};
      for (const language of languages()) {
        this.addWatchFile(fileOf(folder, language));
        sources[language] = compile(readCatalogue(folder, language));
      }
      if (!this.environment.config.build.lib) sources[PSEUDO] = compile(readCatalogue(folder, BASE), pseudo);
      if (fetched)
        for (const language in sources) sources[language] = emit(this, language, sources[language]);
      return `export default ${JSON.stringify(sources)}`;
    },
  };
}

function compile(catalogue, rewrite = (elements) => elements) {
  const one = (message) => {
    const elements = rewrite(parse(message));
    return elements.every(isLiteralElement) ? elements.map(({ value }) => value).join("") : elements;
  };
  return Object.fromEntries(
    [...catalogue].map(([key, entry]) => [key, Array.isArray(entry) ? { list: entry.map(one) } : one(entry)]),
  );
}

function emit(bundle, language, messages) {
  const source = JSON.stringify(messages);
  const fileName = `assets/${language}-${createHash("sha256").update(source).digest("hex").slice(0, 10)}.json`;
  bundle.emitFile({ type: "asset", fileName, source });
  return `/${fileName}`;
}
