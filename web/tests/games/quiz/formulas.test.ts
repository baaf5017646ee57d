import { expect, test } from "vitest";
import { markupOf } from "../../../src/games/quiz/formulas/markup";
import { piecesOf } from "../../../src/games/quiz/formulas/pieces";

test.each(["$5 or $10", "$5-$10", "5$ ya da 10$", "5$/10$", "a $ b $ c", "$a\nb$", "$$"])(
  "%j stays text",
  (text) => {
    expect(piecesOf(text)).toEqual([{ source: text }]);
  },
);

test("a formula is found beside prices and escaped dollars", () => {
  expect(piecesOf("Pay $5 if $x^2=4$, or \\$y\\$")).toEqual([
    { source: "Pay $5 if " },
    { source: "$x^2=4$", tex: "x^2=4" },
    { source: ", or $y$" },
  ]);
});

test.each([
  "\\def\\a#1{\\a{#1#1}}\\a x",
  "\\begin{alignedat}{999999999}a\\end{alignedat}",
  `${"\\pod{".repeat(100)}x${"}".repeat(100)}`.repeat(3),
  "\\frac{1",
])("endless or faulty TeX is not typeset: %#", (tex) => {
  expect(markupOf(tex)).toBeNull();
});

test("TeX cannot link, load, style or fill the screen", () => {
  const tex =
    "\\href{/x}{a}\\includegraphics{/y}\\htmlStyle{position:fixed}{b}\\text{<img>}\\rule{99em}{99em}";
  const tags = markupOf(tex)
    ?.match(/<[^>]+>/g)
    ?.join("");
  expect(tags).not.toMatch(/<a |<img|href=|fixed|\b99em/);
});
