import type { ImportFault } from "../../../protocol";
import { FEWEST_SECONDS, MOST_OPTIONS, MOST_SECONDS } from "../constants";
import { t } from "./locales";

/** Says what is wrong and how to mend it. The cell is shown beside it. */
export function faultText({ cause, found, ...fault }: ImportFault): string {
  const limit = fault.limit ?? 0;
  return t(`faults.${cause}`, {
    megabytes: limit / 1024 / 1024,
    found,
    limit,
    mostOptions: MOST_OPTIONS,
    fewestSeconds: FEWEST_SECONDS,
    mostSeconds: MOST_SECONDS,
  });
}
