import { t } from "../locales";
import type { Link } from "../net/link";
import "./LinkBanner.css";

export function LinkBanner({ link }: { link: Link }) {
  const troubled = !link.online.value && !link.refusal.value;
  return <div role="status">{troubled && <p class="reconnecting">{t("linkBanner.reconnecting")}</p>}</div>;
}
