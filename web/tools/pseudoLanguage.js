// English with long, accented words, which shows clipping and any text that is in no catalogue.
import { isLiteralElement } from "@formatjs/icu-messageformat-parser";

export const PSEUDO = "en-XA";

/** German runs about a third longer than English. */
const GROWTH = 0.4;
const ACCENTS = Object.fromEntries(
  [..."aceginosuyACEGINOSUY"].map((plain, at) => [plain, "äçéğîñöşüýÄÇÉĞÎÑÖŞÜÝ"[at]]),
);

const lengthen = (word) =>
  [...(word + word.toLowerCase().slice(-Math.ceil(word.length * GROWTH)))]
    .map((letter) => ACCENTS[letter] ?? letter)
    .join("");

/** Takes a parsed message, and leaves its arguments alone. */
export function pseudo(elements) {
  return elements.map((element) => {
    if (isLiteralElement(element))
      return { ...element, value: element.value.replace(/[a-z]{2,}/gi, lengthen) };
    if (element.children) return { ...element, children: pseudo(element.children) };
    if (!element.options) return element;
    const options = Object.entries(element.options).map(([name, { value }]) => [
      name,
      { value: pseudo(value) },
    ]);
    return { ...element, options: Object.fromEntries(options) };
  });
}
