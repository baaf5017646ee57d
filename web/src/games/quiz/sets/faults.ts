import type { ImportFault } from "../../../protocol";
import { FEWEST_SECONDS, MOST_SECONDS } from "../constants";
import { t } from "./locales";

/** Says what is wrong and how to mend it. The cell is shown beside it. */
export function faultText({ cause, found, ...fault }: ImportFault): string {
  const limit = fault.limit ?? 0;
  return t(`faults.${cause}`, {
    megabytes: limit / 1024 / 1024,
    found,
    limit,
    fewestSeconds: FEWEST_SECONDS,
    mostSeconds: MOST_SECONDS,
  });
}

/** Where in the file it is, if anywhere. */
export function faultPlace({ sheet, cell, line, entry }: ImportFault): string {
  const place = line ? t("faultPlace.line", { line }) : entry ? t("faultPlace.entry", { entry }) : cell;
  return [sheet, place].filter(Boolean).join(" ");
}
