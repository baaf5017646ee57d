import { Download } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { language } from "../../../platform/i18n/language";
import { Sheet } from "../../../platform/ui/Sheet";
import type { ImportFault } from "../../../protocol";
import { templateFile } from "./api";
import { faultPlace, faultText } from "./faults";
import { t } from "./locales";
import "./FaultSheet.css";

interface Props {
  name: string;
  faults: ImportFault[];
  onRetry(): void;
  onClose(): void;
  children: ComponentChildren;
}

export function FaultSheet({ name, faults, onRetry, onClose, children }: Props) {
  const footer = (
    <>
      <a class="button" href={templateFile("xlsx", language.value)} download>
        <Download aria-hidden="true" />
        {t("faultSheet.template")}
      </a>
      <button type="button" class="button primary" onClick={onRetry}>
        {t("faultSheet.retry")}
      </button>
    </>
  );
  return (
    <Sheet title={t("faultSheet.title")} onClose={onClose} footer={footer}>
      <p class="muted">{t("faultSheet.nothing", { name })}</p>
      <ul class="sets-faults">
        {faults.map((fault) => (
          <li key={`${fault.cell} ${fault.cause} ${fault.found}`}>
            {faultPlace(fault) && <b>{faultPlace(fault)}</b>}
            <span>{faultText(fault)}</span>
          </li>
        ))}
      </ul>
      {children}
    </Sheet>
  );
}
