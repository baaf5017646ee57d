import { useEffect } from "preact/hooks";
import { refusalTexts } from "../../platform/i18n/refusals";
import { t } from "./locales";
import { Report } from "./Report";
import { useHealth } from "./useHealth";

export function ServerHealth({ onSignedOut }: { onSignedOut(): void }) {
  const reading = useHealth();
  useEffect(() => {
    if (reading === "signed_out") onSignedOut();
  }, [reading, onSignedOut]);

  if (!reading || reading === "signed_out") return <p class="muted">{t("serverHealth.asking")}</p>;
  if (reading !== "hosts_only") return <Report reading={reading} />;
  return (
    <p class="refusal" role="alert">
      {refusalTexts()[reading]}
    </p>
  );
}
