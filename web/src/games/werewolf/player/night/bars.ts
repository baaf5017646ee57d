import { t } from "../locales";
import { openTargets, type Seat } from "../seat";

/** Why this seat may not name that one tonight. */
export function whyBarred({ view, me }: Seat, target: string): string {
  const doctors = view.task?.reasons?.[target];
  if (view.card?.role === "medium" && openTargets(view).length > 0) {
    return view.dead?.[target] ? t("bars.known") : t("bars.alive");
  }
  if (view.dead?.[target]) return t("bars.dead");
  return t(`bars.${doctors ?? (target === me.seat?.id ? "self" : "pack")}`);
}
