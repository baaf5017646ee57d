import { useEffect } from "preact/hooks";
import { words } from "../../platform/i18n/language";
import { refusalTexts } from "../../platform/i18n/refusals";
import { Report } from "./Report";
import { useHealth } from "./useHealth";

const asking = words("Yoklama alınıyor…", "Calling the roll…");

export function ServerHealth({ onSignedOut }: { onSignedOut(): void }) {
  const reading = useHealth();
  useEffect(() => {
    if (reading === "signed_out") onSignedOut();
  }, [reading, onSignedOut]);

  if (!reading || reading === "signed_out") return <p class="muted">{asking()}</p>;
  if (reading !== "hosts_only") return <Report reading={reading} />;
  return (
    <p class="refusal" role="alert">
      {refusalTexts()[reading]}
    </p>
  );
}
