// Finds where the code asks a catalogue for a text.
import { readFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { parseAst } from "vite";

/** Each call's catalogue, its key (`*` stands for a computed part; null if all of it is) and the names of its values. */
export function textCalls(file) {
  const program = parseAst(readFileSync(file, "utf8"), { lang: extname(file).slice(1) });
  const folders = new Map(
    program.body
      .filter(({ type, source }) => type === "ImportDeclaration" && source.value.endsWith("/locales"))
      .flatMap(({ source, specifiers }) =>
        specifiers.map(({ local }) => [local.name, join(dirname(file), source.value)]),
      ),
  );
  return [...calls(program)].flatMap(({ callee, arguments: [key, values] }) => {
    const folder = folders.get((callee.object ?? callee).name);
    if (!folder) return [];
    const tail = callee.property?.name === "group" ? ".*" : "";
    return keysOf(key).map((one) => ({ file, folder, key: one && one + tail, values: namesOf(values) }));
  });
}

function* calls(node) {
  if (node?.type === "CallExpression") yield node;
  if (node && typeof node === "object") for (const child of Object.values(node)) yield* calls(child);
}

function keysOf(node) {
  if (node.type === "Literal") return [node.value];
  if (node.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(keysOf);
  if (node.type === "TemplateLiteral") return [node.quasis.map(({ value }) => value.cooked).join("*")];
  return [null];
}

/** Null where the values are not spelt out. */
function namesOf(node) {
  if (!node) return [];
  const names = node.properties?.map(({ key }) => key?.name);
  return names?.every(Boolean) ? names : null;
}
