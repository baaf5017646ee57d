import type { Theme } from "../../../protocol";
import type { Deck } from "../host/setup/deck";
import { t } from "./locales";

export interface Draft {
  /** Null follows the seats, by the theme. */
  deck: Deck | null;
  theme: Theme | null;
  seats: number;
}

export const themeName = (theme: Theme | null) => t(`themes.${theme ?? "rulebook"}.name`);
