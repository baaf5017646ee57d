import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contrast, GROUNDS, LIGHTS, parsed, type Rgb, tokensOf } from "../../src/screens/branding/colours";
import { plateUnder } from "../../src/screens/branding/plate";

const AA = 4.5;
const WHITE = parsed("#ffffff");
const HOUSE: Record<string, Rgb> = { ...GROUNDS, ...LIGHTS, parchment: parsed("#f7ecd4"), white: WHITE };
const AWFUL = ["#000000", "#ffffff", "#ffff00", "#ff0000", "#00ff00", "#0000ff", "#000001", "#777777"];

function* choices() {
  for (const colour of AWFUL) for (const accent of AWFUL) yield { colour, accent };
  let seed = 1;
  const any = () => {
    seed = (seed * 48271) % 2147483647;
    return `#${(seed % 2 ** 24).toString(16).padStart(6, "0")}`;
  };
  for (let round = 0; round < 500; round++) yield { colour: any(), accent: any() };
}

test("whatever is chosen, every pair of tokens that was legible stays so, and the darks as dark", () => {
  const faults: string[] = [];
  for (const chosen of choices()) {
    const worn = { ...HOUSE, ...tokensOf(chosen) };
    const ratio = (one: string, other: string, of = worn) => contrast(of[one] as Rgb, of[other] as Rgb);
    const check = (fit: boolean, what: string) => fit || faults.push(`${JSON.stringify(chosen)}: ${what}`);
    for (const one of Object.keys(HOUSE))
      for (const other of Object.keys(HOUSE)) {
        const [before, after] = [ratio(one, other, HOUSE), ratio(one, other)];
        check(Math.abs(after / before - 1) < 0.03, `${one} on ${other} has moved`);
        for (const least of [3, AA]) check(before < least || after >= least, `${one} on ${other}`);
      }
    for (const own of ["brand", "accent"]) {
      check(ratio(own, `on-${own}`) >= AA, `text on ${own}`);
      check(ratio(`${own}-on-paper`, "white") >= AA, `${own} on paper`);
    }
  }
  expect(faults.slice(0, 5)).toEqual([]);
});

test("the tokens that a brand tints are those of the style sheet", () => {
  const sheet = readFileSync("src/platform/ui/tokens.css", "utf8");
  for (const [name, colour] of Object.entries({ ...GROUNDS, ...LIGHTS })) {
    const [, channels, hex] = sheet.match(new RegExp(`--${name}(?:-rgb: ([\\d ]+)|: (#\\w+));`)) ?? [];
    expect(channels?.split(" ").map(Number) ?? parsed(hex ?? ""), name).toEqual(colour);
  }
});

test.each([
  ["#ffffff", "dark"],
  ["#ffff00", "dark"],
  ["#000000", "light"],
  ["#e30613", "light"],
])("a logo in %s lies on a %s plate", (colour, plate) => {
  expect(plateUnder([...parsed(colour), 255, 0, 0, 0, 0])).toBe(plate);
});
