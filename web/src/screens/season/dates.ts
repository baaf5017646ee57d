import { dateLocale } from "../../platform/i18n/language";

export const shortDay = (instant: number) =>
  new Intl.DateTimeFormat(dateLocale(), { day: "numeric", month: "short" }).format(instant);
