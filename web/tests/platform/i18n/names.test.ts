import { expect, test } from "vitest";
import { byName, search } from "../../../src/platform/i18n/names";

const named = (names: string[]) => names.map((name) => ({ name }));
const GUESTS = named(["Işık", "İsmail", "Çağrı", "Gül", "Ayşegül", "José"]);

test.each([
  ["isik", ["Işık"]],
  ["ISMAIL", ["İsmail"]],
  ["ısmaıl", ["İsmail"]],
  ["cagri", ["Çağrı"]],
  [" GÜL ", ["Gül", "Ayşegül"]],
  ["jose", ["José"]],
  [".", []],
])("a search for %j finds %j", (typed, found) => {
  expect(search(GUESTS, typed)).toEqual(named(found));
});

test("an empty search finds everyone, in the order given", () => {
  expect(search(GUESTS, " ")).toEqual(GUESTS);
});

test("names sort by the Turkish alphabet, and numbers by their value", () => {
  const sorted = named(["ali", "Cem", "Çağrı", "Işık", "İpek", "Masa 2", "Masa 10", "Oya", "Ömer"]);
  expect([...sorted].reverse().sort(byName)).toEqual(sorted);
});
