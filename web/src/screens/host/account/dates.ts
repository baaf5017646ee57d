import { language } from "../../../platform/i18n/language";

const locale = () => (language.value === "tr" ? "tr" : "en-GB");

export const day = (instant: number) =>
  new Intl.DateTimeFormat(locale(), { dateStyle: "long" }).format(instant);

export const dayAndTime = (instant: number) =>
  new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "short" }).format(instant);
