import { language } from "../../../../platform/i18n/language";
import type { SiegeView } from "../../../../protocol";
import { gameNames } from "../identity";
import { t } from "./locales";

export const figure = (amount: number) => amount.toLocaleString(language.value);

/** Where the siege has got to. */
export function hourOf({ phase, siege }: SiegeView): string {
  if (!phase || !siege || phase.name === "lobby") return gameNames().title;
  return t(`hours.${phase.name}`, { wave: phase.round, waves: siege.waves });
}
