import { words } from "../../../platform/i18n/language";
import "./PageBadge.css";

const pageWord = words("Sayfa", "Page");

export function PageBadge({ page, count }: { page: number; count: number }) {
  return count > 1 ? <p class="stage-page-badge">{`${pageWord()} ${page + 1}/${count}`}</p> : null;
}
