import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { words } from "../../../platform/i18n/language";
import { Sheet } from "../../../platform/ui/Sheet";
import type { Question } from "../../../protocol";
import { setWords } from "./wording";
import "./importing.css";

const text = words(
  { title: "Soruları kontrol et", back: "Geri", cancel: "Vazgeç", right: "Doğru cevap" },
  { title: "Check the questions", back: "Back", cancel: "Cancel", right: "Right answer" },
);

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
  const t = text();
  const footer = (
    <>
      <button type="button" class="button" onClick={onBack ?? onClose}>
        {onBack ? t.back : t.cancel}
      </button>
      <button type="button" class="button primary" disabled={busy} onClick={onAccept}>
        {accept}
      </button>
    </>
  );
  return (
    <Sheet title={t.title} onClose={onClose} footer={footer}>
      <div class="desk-stack">
        {children}
        <p class="muted">{setWords().count(questions.length)}</p>
        <ol class="sets-preview">
          {questions.map(({ question, options, correct, explanation }, place) => (
            <li key={place}>
              <strong>{`${place + 1}. ${question}`}</strong>
              <ul class="sets-chips">
                {options.map((option, at) => {
                  const right = correct.some((number) => number === at + 1);
                  return (
                    <li key={at} data-right={right}>
                      {right && <Check size={16} role="img" aria-label={t.right} />}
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
