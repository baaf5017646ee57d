import { Download } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { language, words } from "../../../platform/i18n/language";
import { Sheet } from "../../../platform/ui/Sheet";
import type { ImportFault } from "../../../protocol";
import { templateFile } from "./api";
import { faultText } from "./faults";
import "./importing.css";

const text = words(
  {
    title: "Dosya yüklenmedi",
    nothing: (name: string) => `${name} içinden hiçbir soru alınmadı. Şunları düzeltip yeniden seç:`,
    retry: "Dosyayı yeniden seç",
    template: "Boş şablon",
  },
  {
    title: "The file was not imported",
    nothing: (name: string) => `No question was taken from ${name}. Fix this, and choose it again:`,
    retry: "Choose the file again",
    template: "Blank template",
  },
);

interface Props {
  name: string;
  faults: ImportFault[];
  onRetry(): void;
  onClose(): void;
  children: ComponentChildren;
}

export function FaultSheet({ name, faults, onRetry, onClose, children }: Props) {
  const t = text();
  const footer = (
    <>
      <a class="button" href={templateFile("xlsx", language.value)} download>
        <Download aria-hidden="true" />
        {t.template}
      </a>
      <button type="button" class="button primary" onClick={onRetry}>
        {t.retry}
      </button>
    </>
  );
  return (
    <Sheet title={t.title} onClose={onClose} footer={footer}>
      <p class="muted">{t.nothing(name)}</p>
      <ul class="sets-faults">
        {faults.map((fault) => (
          <li key={`${fault.cell} ${fault.cause} ${fault.found}`}>
            {fault.cell && <b>{fault.sheet ? `${fault.sheet} ${fault.cell}` : fault.cell}</b>}
            <span>{faultText(fault)}</span>
          </li>
        ))}
      </ul>
      {children}
    </Sheet>
  );
}
