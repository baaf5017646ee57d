import { MAX_NAME_LENGTH } from "../../../platform/constants";

export interface PastedName {
  name: string;
  fate: "new" | "repeated" | "exists" | "too_long" | "unfit";
}

/** The names in a pasted list, each with what will become of it. Blanks are dropped. */
export function pastedNames(pasted: string, existing: string[]): PastedName[] {
  const known = new Map<string, PastedName["fate"]>(existing.map((name) => [identity(name), "exists"]));
  return cells(pasted)
    .map(tidy)
    .filter(Boolean)
    .map((name) => {
      if ([...name].length > MAX_NAME_LENGTH) return { name, fate: "too_long" };
      if (!/[\p{L}\p{N}]/u.test(name)) return { name, fate: "unfit" };
      const fate = known.get(identity(name)) ?? "new";
      if (fate === "new") known.set(identity(name), "repeated");
      return { name, fate };
    });
}

/**
 * Splits at line ends, tabs, commas and semicolons, except inside a spreadsheet's double quotes. A copied row
 * has tabs and leaves its cells' commas unquoted, so beside a tab they belong to the name.
 */
function cells(pasted: string): string[] {
  const breaks = pasted.includes("\t") ? "\\t\\r\\n" : ",;\\r\\n";
  const cell = new RegExp(` *"((?:[^"]|"")*)" *(?=[${breaks}]|$)|[^${breaks}]+`, "g");
  return [...pasted.matchAll(cell)].map(([bare, quoted]) => quoted?.replace(/""/g, '"') ?? bare);
}

/** Documents and chats leave invisible marks in what is copied from them. */
const tidy = (cell: string) =>
  cell
    .normalize("NFC")
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** Equal for names that the room takes for one: İSMAİL and ismail, IŞIK and ışık. */
export const identity = (name: string) => name.normalize("NFKC").replace(/[İı]/g, "i").toLowerCase();
