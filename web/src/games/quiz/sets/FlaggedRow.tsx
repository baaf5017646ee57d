import { Check, Pencil, SkipForward, Undo2 } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Flagged } from "../../../protocol";
import { CardForm } from "./CardForm";
import { type Card, cardOf, lackOf, questionOf } from "./draft";
import { faultPlace, faultText } from "./faults";
import { t } from "./locales";
import { type Decision, limitPassed } from "./mending";
import "./FlaggedRow.css";

interface Props {
  row: Flagged;
  decision: Decision;
  onDecide(decision: Decision): void;
}

/** A row of a file that could not be taken as it is. It opens into the editor's own form. */
export function FlaggedRow({ row: { fault, draft }, decision, onDecide }: Props) {
  const [card, setCard] = useState<Card | null>(null);
  const [checked, setChecked] = useState(false);
  const item = useRef<HTMLLIElement>(null);
  const touched = useRef(false);
  const mended = typeof decision === "object" ? decision : undefined;
  const written = card && !lackOf(card) ? questionOf(card) : undefined;
  const limit = written && limitPassed(written);
  const state = card ? "open" : mended ? "mended" : decision ? "skipped" : "open";

  // The button that was pressed has gone.
  useLayoutEffect(() => {
    if (touched.current) item.current?.focus();
    touched.current = false;
  });
  const show = (next: Card | null) => {
    touched.current = true;
    setCard(next);
  };
  const decide = (next: Decision) => {
    show(null);
    onDecide(next);
  };

  return (
    <li ref={item} class="sets-flagged" data-state={state} tabIndex={-1}>
      <p>
        <b>{faultPlace(fault)}</b> {state === "open" ? faultText(fault) : t(`flaggedRow.${state}`)}
      </p>
      {card ? (
        <CardForm
          card={card}
          checked={checked}
          onChange={(edit) => setCard((latest) => latest && edit(latest))}
        >
          {limit && (
            <p class="refusal" role="alert">
              {t("flaggedRow.tooLong", { limit })}
            </p>
          )}
          <div class="desk-buttons">
            <button type="button" class="button" onClick={() => show(null)}>
              {t("previewSheet.cancel")}
            </button>
            <button
              type="button"
              class="button primary"
              onClick={() => (written && !limit ? decide(written) : setChecked(true))}
            >
              <Check size={20} aria-hidden="true" />
              {t("flaggedRow.done")}
            </button>
          </div>
        </CardForm>
      ) : (
        <>
          <strong>{(mended ?? draft).question}</strong>
          <div class="desk-buttons">
            {decision !== "skipped" && (
              <button type="button" class="button" onClick={() => show(cardOf(mended ?? draft))}>
                <Pencil size={20} aria-hidden="true" />
                {t("flaggedRow.mend")}
              </button>
            )}
            {decision === "skipped" ? (
              <button key="undo" type="button" class="button" onClick={() => decide(undefined)}>
                <Undo2 size={20} aria-hidden="true" />
                {t("cardList.undo")}
              </button>
            ) : (
              <button key="skip" type="button" class="button" onClick={() => decide("skipped")}>
                <SkipForward size={20} aria-hidden="true" />
                {t("flaggedRow.skip")}
              </button>
            )}
          </div>
        </>
      )}
    </li>
  );
}
