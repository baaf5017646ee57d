import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Sheet } from "../../../platform/ui/Sheet";
import type { Question } from "../../../protocol";
import { t } from "./locales";
import "./sets.css";
import "./PreviewSheet.css";

interface Props {
  questions: Question[];
  accept: string;
  busy: boolean;
  onAccept(): void;
  /** To the question about the file's keys, if one was asked. */
  onBack?(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** A file's questions as they were read, before anything is saved. */
export function PreviewSheet({ questions, accept, busy, onAccept, onBack, onClose, children }: Props) {
  const footer = (
    <>
      <button type="button" class="button" onClick={onBack ?? onClose}>
        {onBack ? t("previewSheet.back") : t("previewSheet.cancel")}
      </button>
      <button type="button" class="button primary" disabled={busy} onClick={onAccept}>
        {accept}
      </button>
    </>
  );
  return (
    <Sheet title={t("previewSheet.title")} onClose={onClose} footer={footer}>
      <div class="desk-stack">
        {children}
        <p class="muted">{t("sets.count", { questions: questions.length })}</p>
        <ol class="sets-preview">
          {questions
            .filter((one) => one.kind === "choice")
            .map(({ question, options, correct, explanation }, place) => (
              <li key={place}>
                <strong>{`${place + 1}. ${question}`}</strong>
                <ul class="sets-chips">
                  {options.map((option, at) => {
                    const right = correct.some((number) => number === at + 1);
                    return (
                      <li key={at} data-right={right}>
                        {right && <Check size={16} role="img" aria-label={t("previewSheet.right")} />}
                        {option}
                      </li>
                    );
                  })}
                </ul>
                {explanation && <p class="desk-hint">{explanation}</p>}
              </li>
            ))}
        </ol>
      </div>
    </Sheet>
  );
}
