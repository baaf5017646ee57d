import { expect, test } from "vitest";
import { pastedNames } from "../../../../src/screens/host/people/pastedNames";

const fates = (pasted: string, existing: string[] = []) =>
  pastedNames(pasted, existing).map(({ fate }) => fate);

test.each([
  ["lines, commas and semicolons", "Depo\r\nHukuk, Satış;Üretim", ["Depo", "Hukuk", "Satış", "Üretim"]],
  ["blanks", "\n Depo ,,\n\n", ["Depo"]],
  ["a copied row", "Ar-Ge, Test\tHukuk", ["Ar-Ge, Test", "Hukuk"]],
  ["quoted cells", '"Ar-Ge, Test","Biz ""Üç""\nKişi"', ["Ar-Ge, Test", 'Biz "Üç" Kişi']],
  ["invisible marks", "\ufeffDe\u200bpo\u00a0 2\u200e", ["Depo 2"]],
  ["loose accents", "Gu\u0308l", ["Gül"]],
])("a list with %s is read", (_, pasted, names) => {
  expect(pastedNames(pasted, []).map(({ name }) => name)).toEqual(names);
});

test("a name is new once, whatever its case", () => {
  expect(fates("İSMAİL\nismail\nIŞIK\nışık")).toEqual(["new", "repeated", "new", "repeated"]);
});

test("a name that the room has is never new", () => {
  expect(fates("depo\nDEPO\nHukuk", ["Depo"])).toEqual(["exists", "exists", "new"]);
});

test("a name may have 24 characters, and an emoji is one", () => {
  expect(fates(`${"a".repeat(23)}🦇\n${"a".repeat(25)}`)).toEqual(["new", "too_long"]);
});

test("a name needs a letter or a digit", () => {
  expect(fates("🦇\n---\n7")).toEqual(["unfit", "unfit", "new"]);
});
