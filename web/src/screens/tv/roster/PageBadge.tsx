import { t } from "../locales";
import "./PageBadge.css";

export function PageBadge({ page, count }: { page: number; count: number }) {
  return count > 1 ? (
    <p class="stage-page-badge">{t("pageBadge.pageWord", { page: page + 1, count })}</p>
  ) : null;
}
