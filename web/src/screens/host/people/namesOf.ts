import type { AnyView } from "../../../platform/net/view";
import { t } from "../locales";

const MOST_NAMED = 8;

/** "Ali, Can and 3 more". */
export function namesOf({ members }: AnyView, ids: string[], most = MOST_NAMED): string {
  const names = ids
    .slice(0, most)
    .map((id) => members?.[id]?.name)
    .join(", ");
  return ids.length > most ? t("namesOf.andMore", { names, count: ids.length - most }) : names;
}
