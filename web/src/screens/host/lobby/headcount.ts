import { inGroups } from "../../../platform/net/reading";
import type { AnyView } from "../../../platform/net/view";
import { t } from "../locales";
import { occupied } from "../roster";

/** "4 grup · 31 kişi", or "7/12". */
export function headcount(view: AnyView): string {
  const present = view.headcount ?? 0;
  if (!inGroups(view)) return `${present}/${view.room?.capacity}`;
  return `${t("counts.groups", { count: occupied(view).length })} · ${t("counts.people", { count: present })}`;
}
