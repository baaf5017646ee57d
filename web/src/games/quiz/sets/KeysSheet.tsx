import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { words } from "../../../platform/i18n/language";
import { Sheet } from "../../../platform/ui/Sheet";
import type { ImportFault, ImportOptions } from "../../../protocol";
import "./importing.css";

type Keys = NonNullable<ImportOptions["keys"]>;

const text = words(
  {
    title: "Hangi cevaplar doğru?",
    why: (key: string) =>
      `Doğru cevap sütunundaki “${key}”, cevabın sırası da olabilir, kendisi de. Seçimin bütün dosyaya uygulanır.`,
    places: { heading: "Cevabın sırasıysa", choose: "Sıra olarak oku" },
    texts: { heading: "Cevabın kendisiyse", choose: "Cevap olarak oku" },
  },
  {
    title: "Which answers are right?",
    why: (key: string) =>
      `“${key}” in the correct answer column could be an answer's position, or the answer itself. Your choice applies to the whole file.`,
    places: { heading: "If it is the position", choose: "Read as positions" },
    texts: { heading: "If it is the answer itself", choose: "Read as answers" },
  },
);

const EXAMPLES = 2;

interface Props {
  doubts: ImportFault[];
  onAnswer(keys: Keys): void;
  onClose(): void;
  children: ComponentChildren;
}

/** Shows the same questions as each reading of their keys would mark them. */
export function KeysSheet({ doubts, onAnswer, onClose, children }: Props) {
  const t = text();
  return (
    <Sheet title={t.title} onClose={onClose}>
      <div class="desk-stack">
        <p class="muted">{t.why(doubts[0]?.found ?? "")}</p>
        {children}
        {(["places", "texts"] as const).map((keys) => (
          <section key={keys} class="desk-card sets-reading">
            <h3>{t[keys].heading}</h3>
            {doubts.slice(0, EXAMPLES).map(({ cell, readings }) => (
              <div key={cell}>
                <span>{readings?.question}</span>
                <ul class="sets-chips">
                  {readings?.[keys].map((answer) => (
                    <li key={answer} data-right="true">
                      <Check size={16} aria-hidden="true" />
                      {answer}
                    </li>
                  ))}
                </ul>
              </div>
            ))}
            <button type="button" class="button" onClick={() => onAnswer(keys)}>
              {t[keys].choose}
            </button>
          </section>
        ))}
      </div>
    </Sheet>
  );
}
