import { expect, test } from "vitest";
import { amountText, readAmount } from "../../../../src/games/quiz/kinds/amounts";

test.each([
  ["1.250,5", 1250.5, 1250.5],
  ["1,250.5", 1250.5, 1250.5],
  ["1.250", 1250, 1.25],
  ["1,250", 1.25, 1250],
  ["0.250", 0.25, 0.25],
  ["3.5", 3.5, 3.5],
  [",5", 0.5, 0.5],
  ["1.000.000", 1e6, 1e6],
  ["− 12 500,", -12500, -12500],
  ["-0", 0, 0],
])("%s is %d in Turkish and %d in English", (typed, turkish, english) => {
  expect([readAmount(typed, "tr"), readAmount(typed, "en")]).toEqual([turkish, english]);
});

test.each(["", "-", ",", "1.2.3", "1.250.5", "12,34.5", "1e9", "5 km", "9".repeat(17)])(
  "%j is no number",
  (typed) => {
    expect(readAmount(typed, "tr")).toBeNaN();
  },
);

test.each([1453, 1.125, 12500, -0.001, 1234567.125])("%d reads back as it is written", (amount) => {
  for (const language of ["tr", "en", "de"])
    expect(readAmount(amountText(amount, language), language)).toBe(amount);
});
