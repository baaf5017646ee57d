import type { ComponentChildren } from "preact";
import { Sheet } from "../../../platform/ui/Sheet";
import { t } from "./locales";

interface Props {
  sheets: string[];
  onAnswer(sheet: string): void;
  onClose(): void;
  children: ComponentChildren;
}

/** For a workbook with questions on several sheets. */
export function SheetChoice({ sheets, onAnswer, onClose, children }: Props) {
  const footer = (
    <button type="button" class="button primary" onClick={() => onAnswer("*")}>
      {t("sheetChoice.all")}
    </button>
  );
  return (
    <Sheet title={t("sheetChoice.title")} onClose={onClose} footer={footer}>
      <div class="desk-stack">
        {children}
        {sheets.map((name) => (
          <button key={name} type="button" class="button" onClick={() => onAnswer(name)}>
            {name}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
