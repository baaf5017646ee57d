import { WifiOff } from "lucide-preact";
import { t } from "../locales";

export function OfflineMark() {
  return <WifiOff class="muted" size={16} role="img" aria-label={t("offlineMark.offline")} />;
}
