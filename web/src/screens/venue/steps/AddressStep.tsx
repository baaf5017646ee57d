import { Router } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { setPolled, usePoll } from "../../../platform/net/query";
import type { Refusal } from "../../../protocol";
import { Choice } from "../../host/controls/Choice";
import { Warning } from "../../host/controls/Warning";
import { refreshAddress } from "../address";
import { chooseAddress, venue } from "../api";
import { t } from "../locales";
import { Step } from "./Step";
import "./AddressStep.css";

const AUTOMATIC = "automatic";
const THIS_MACHINE = /^https?:\/\/(127\.|localhost[:/]|\[::1\])/;

export function AddressStep() {
  const found = usePoll(["venue", "this"], venue, 2000);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [tapped, setTapped] = useState<string | null>(null);
  useEffect(refreshAddress, [found?.address]);

  async function choose(option: string) {
    setTapped(option);
    const result = await chooseAddress(option === AUTOMATIC ? null : option);
    if (result.value) setPolled(["venue", "this"], result.value);
    setRefusal(result.refusal ?? null);
    setTapped(null);
  }

  if (!found) return null;
  const { address, fixed_by, networks, chosen } = found;
  const options: Record<string, string[]> = {
    [AUTOMATIC]: [t("addressStep.automatic.name"), t("addressStep.automatic.hint")],
  };
  for (const { ip, adapter, doubt } of networks) {
    if (doubt !== "loopback" || ip === chosen)
      options[ip] = [ip, doubt ? `${adapter} · ${t(`addressStep.${doubt}`)}` : adapter];
  }
  const gone = !fixed_by && chosen && !options[chosen];
  return (
    <Step title={t("addressStep.title")} icon={Router}>
      <p class="venue-address">{address.replace("http://", "")}</p>
      <p class="desk-hint">{fixed_by ? t(`addressStep.${fixed_by}`) : t("addressStep.inCodes")}</p>
      {THIS_MACHINE.test(address) && <Warning grave>{t("addressStep.alone")}</Warning>}
      {gone && <Warning>{t("addressStep.gone", { ip: chosen })}</Warning>}
      {!fixed_by && (
        <Choice
          legend={t("addressStep.legend")}
          options={options}
          value={tapped ?? chosen ?? AUTOMATIC}
          onChange={choose}
        />
      )}
      {refusal && (
        <p class="refusal" role="alert">
          {refusal === "bad_target" ? t("addressStep.stale") : refusalTexts()[refusal]}
        </p>
      )}
    </Step>
  );
}
