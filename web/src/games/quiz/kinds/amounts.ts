import { LARGEST_AMOUNT } from "../constants";

const GROUPED = /^[1-9]\d{0,2}(?:([.,])\d{3})(?:\1\d{3})*$/;

/**
 * A typed number, or NaN. Only "1.250" and "1,250" can be read two ways, and `language` settles those.
 * So a keypad that offers the other language's mark still works.
 */
export function readAmount(typed: string, language: string): number {
  const [, sign, digits = ""] = /^([-−+]?)([\d.,]*\d[.,]?)$/.exec(typed.replace(/[\s'’]/g, "")) ?? [];
  const point = (0.5).toLocaleString(language)[1];
  const marks = digits.replace(/\d/g, "");
  const isWhole = !marks || (GROUPED.test(digits) && marks !== point);
  const cut = isWhole ? digits.length : digits.search(/[.,]\d*$/);
  const whole = digits.slice(0, cut);
  const fits = /^\d*$/.test(whole) || (GROUPED.test(whole) && !whole.includes(digits[cut] ?? " "));
  const size = digits && fits ? Number(`${whole.replace(/\D/g, "")}.${digits.slice(cut + 1)}0`) : Number.NaN;
  if (size > LARGEST_AMOUNT) return Number.NaN;
  return sign && sign !== "+" && size ? -size : size;
}

/** A year has no thousands' mark. */
export function amountText(amount: number, language: string, unit = ""): string {
  const format = { useGrouping: Math.abs(amount) >= 10_000, maximumSignificantDigits: 15 };
  return `${amount.toLocaleString(language, format)} ${unit}`.trim();
}
