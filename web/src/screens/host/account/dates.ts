import { dateLocale } from "../../../platform/i18n/language";

export const day = (instant: number) =>
  new Intl.DateTimeFormat(dateLocale(), { dateStyle: "long" }).format(instant);

export const dayAndTime = (instant: number) =>
  new Intl.DateTimeFormat(dateLocale(), { dateStyle: "medium", timeStyle: "short" }).format(instant);
