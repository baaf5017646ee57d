import { Smartphone } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { language } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { useApi, usePoll } from "../../../platform/net/query";
import { Qr } from "../../../platform/ui/Qr";
import { useDesk } from "../../host/useDesk";
import { askForAPhone, phoneCheck } from "../api";
import { t } from "../locales";
import { Verdict } from "../Verdict";
import { Step } from "./Step";
import "./PhoneStep.css";

export function PhoneStep() {
  const { room } = useDesk();
  const asked = useApi(["newPhoneCheck", room.address], askForAPhone).data;
  const id = asked?.value?.id;
  const check = usePoll(["phoneCheck", id], phoneCheck, 700);
  const report = check?.id === id && check?.report;
  const outcome = useRef<HTMLDivElement>(null);
  const stage = report && (report.speeds ? "measured" : "arrived");
  useEffect(() => void (stage && outcome.current?.scrollIntoView({ block: "nearest" })), [stage]);
  if (asked?.refusal) {
    return (
      <Step title={t("phoneStep.title")} icon={Smartphone}>
        <p class="refusal" role="alert">
          {refusalTexts()[asked.refusal]}
        </p>
      </Step>
    );
  }
  return (
    <Step title={t("phoneStep.title")} icon={Smartphone}>
      <div class="venue-scan">
        <div>
          {id && <Qr text={`${room.address}/check?lang=${language.value}#${id}`} label={t("phoneStep.qr")} />}
        </div>
        <p class="desk-hint">{t("phoneStep.how")}</p>
      </div>
      <div role="status" ref={outcome}>
        {report ? <Verdict report={report} /> : <p class="venue-waiting">{t("phoneStep.waiting")}</p>}
      </div>
      <details class="venue-trouble">
        <summary>{t("phoneStep.trouble")}</summary>
        <ol>
          {t.list("phoneStep.cures").map((cure) => (
            <li key={cure}>{cure}</li>
          ))}
        </ol>
      </details>
    </Step>
  );
}
