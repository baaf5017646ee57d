import { dateLocale } from "../../platform/i18n/language";
import type { ReportFact } from "../../protocol";

type Format = ReportFact["format"];

const STYLES: Partial<Record<Format, Intl.NumberFormatOptions>> = {
  percent: { style: "percent" },
  seconds: { minimumFractionDigits: 1, maximumFractionDigits: 1 },
};
const formats = new Map<string, Intl.NumberFormat>();

/** A cell as its reader writes it. */
export function written(value: ReportFact["value"], format: Format): string {
  if (typeof value !== "number") return value ?? "";
  const key = `${dateLocale()} ${format}`;
  const numbers = formats.get(key) ?? new Intl.NumberFormat(dateLocale(), STYLES[format]);
  formats.set(key, numbers);
  return numbers.format(value);
}
