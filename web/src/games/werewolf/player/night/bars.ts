import { t } from "../locales";
import type { Seat } from "../seat";
import { actsTonight } from "./taps";

/** Why this seat may not name that one tonight. */
export function whyBarred({ view, me }: Seat, target: string): string {
  if (view.card?.role === "medium" && actsTonight(view)) {
    return view.dead?.[target] ? t("bars.known") : t("bars.alive");
  }
  if (view.dead?.[target]) return t("bars.dead");
  if (view.task?.spent) return t("bars.spent");
  return t(`bars.${view.task?.reasons?.[target] ?? (target === me.seat?.id ? "self" : "pack")}`);
}
