// The rules' figures in a player's units, written as the language writes them.
import { CELL } from "../../constants";
import type { Attack } from "../../protocol";
import { t } from "./locales";

const inCells = (px: number) => Math.round((10 * px) / CELL) / 10;

export const percent = (hundredths: number) => t("units.percent", { share: hundredths / 100 });
export const seconds = (ms: number) => t("units.seconds", { count: ms / 1000 });
export const cells = (px: number) => t("units.cells", { count: inCells(px) });

/** Damage that is `dealt` is the object of a verb, which German declines. */
export const damage = (count: number, type: Attack["type"], { dealt = false } = {}) =>
  t("units.damage", { count, type, dealt });

/** A radius of 0 stands for the unit's range. */
export const within = (px: number) => (px ? t("units.within", { count: inCells(px) }) : t("units.inRange"));
