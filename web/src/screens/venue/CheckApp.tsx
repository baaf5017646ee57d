import { RotateCw } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { LONGEST_SPAN_MS } from "../../platform/constants";
import { openPolls } from "../../platform/net/polls";
import { openSocket } from "../../platform/net/transport";
import type { PhoneReport } from "../../protocol";
import { Door } from "../player/join/Door";
import { report } from "./api";
import { t } from "./locales";
import { measure } from "./measure";
import { Verdict } from "./Verdict";

const loaded_in = Math.min(LONGEST_SPAN_MS, Math.round(performance.now()));

/** What a phone opens from the venue check's QR code. */
export function CheckApp() {
  const [found, setFound] = useState<PhoneReport>({ loaded_in, speeds: null });
  const [told, setTold] = useState<boolean | null>(null);

  async function run() {
    const tell = async (speeds: PhoneReport["speeds"]) => {
      setFound({ loaded_in, speeds });
      return !(await report(location.hash.slice(1), { loaded_in, speeds })).refusal;
    };
    setTold(null);
    await tell(null);
    const [socket, http] = await Promise.all([measure(openSocket), measure(openPolls)]);
    setTold(await tell({ socket, http }));
  }

  useEffect(() => {
    run();
    // A second scan may land in the same tab.
    addEventListener("hashchange", run);
    return () => removeEventListener("hashchange", run);
  }, []);

  return (
    <Door>
      <div role="status">
        <Verdict report={found} />
      </div>
      {told !== null && (
        <p class={told ? "muted" : "refusal"}>{told ? t("checkApp.told") : t("checkApp.untold")}</p>
      )}
      <button type="button" class="button" disabled={told === null} onClick={run}>
        <RotateCw size="1.25em" />
        {t("checkApp.again")}
      </button>
    </Door>
  );
}
