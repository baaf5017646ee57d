import { WifiOff } from "lucide-preact";
import { words } from "../../../platform/i18n/language";

const offline = words("çevrimdışı", "offline");

export function OfflineMark() {
  return <WifiOff class="muted" size={16} role="img" aria-label={offline()} />;
}
