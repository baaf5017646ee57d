import { language } from "../../../platform/i18n/language";
import type { Solution } from "../../../protocol";
import { t } from "../locales";

export const LAST_SECONDS = 5;

export const figure = (count: number) => count.toLocaleString(language.value);

/** What a question did to a Survival. */
export const tollOf = ({ reprieve, out }: Solution) =>
  reprieve ? t("terms.reprieve") : t("terms.fallen", { count: out });
