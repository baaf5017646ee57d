import { words } from "../lang/language";
import type { Link } from "../net/link";

const reconnecting = words("Bağlantı yeniden kuruluyor…", "Reconnecting…");

export function LinkBanner({ link }: { link: Link }) {
  const troubled = !link.online.value && !link.refusal.value;
  return <div role="status">{troubled && <p class="link-banner">{reconnecting()}</p>}</div>;
}
