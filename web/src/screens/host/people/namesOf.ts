import { words } from "../../../platform/i18n/language";
import type { AnyView } from "../../../platform/net/view";

const MOST_NAMED = 8;

const andMore = words(
  (count: number) => ` ve ${count} kişi daha`,
  (count) => ` and ${count} more`,
);

/** "Ali, Can and 3 more". */
export function namesOf({ members }: AnyView, ids: string[], most = MOST_NAMED): string {
  const named = ids.slice(0, most).map((id) => members?.[id]?.name);
  return named.join(", ") + (ids.length > most ? andMore()(ids.length - most) : "");
}
