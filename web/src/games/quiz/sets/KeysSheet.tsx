import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Sheet } from "../../../platform/ui/Sheet";
import type { ImportFault, ImportOptions } from "../../../protocol";
import { t } from "./locales";
import "./sets.css";
import "./KeysSheet.css";

type Keys = NonNullable<ImportOptions["keys"]>;

const EXAMPLES = 2;

interface Props {
  doubts: ImportFault[];
  onAnswer(keys: Keys): void;
  onClose(): void;
  children: ComponentChildren;
}

/** Shows the same questions as each reading of their keys would mark them. */
export function KeysSheet({ doubts, onAnswer, onClose, children }: Props) {
  const examples = (keys: Keys) =>
    doubts.filter(({ readings }) => readings?.[keys].length).slice(0, EXAMPLES);
  const ways = (["places", "from_zero", "texts"] as const).filter(
    (keys) => keys === "places" || examples(keys).length,
  );
  return (
    <Sheet title={t("keysSheet.title")} onClose={onClose}>
      <div class="desk-stack">
        <p class="muted">{t("keysSheet.why", { key: doubts[0]?.found ?? "" })}</p>
        {children}
        {ways.map((keys) => (
          <section key={keys} class="desk-card sets-reading">
            <h3>{t(`keysSheet.${keys}.heading`)}</h3>
            {examples(keys).map(({ cell, entry, readings }) => (
              <div key={cell ?? entry}>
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
              {t(`keysSheet.${keys}.choose`)}
            </button>
          </section>
        ))}
      </div>
    </Sheet>
  );
}
