import { words } from "../i18n/language";
import type { Link } from "../net/link";
import "./LinkBanner.css";

const reconnecting = words("Bağlantı yeniden kuruluyor…", "Reconnecting…");

export function LinkBanner({ link }: { link: Link }) {
  const troubled = !link.online.value && !link.refusal.value;
  return <div role="status">{troubled && <p class="reconnecting">{reconnecting()}</p>}</div>;
}
