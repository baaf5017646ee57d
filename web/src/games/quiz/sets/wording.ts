import { LONGEST_TITLE } from "../constants";
import { t } from "./locales";

export function copyTitle(title: string): string {
  const mark = ` (${t("sets.copy")})`;
  return [...title.trim()].slice(0, LONGEST_TITLE - mark.length).join("") + mark;
}
