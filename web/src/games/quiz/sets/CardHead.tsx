import { Check, ChevronDown, TriangleAlert } from "lucide-preact";
import { USUAL_BASE } from "../constants";
import { type Card, filledAnswers, lackOf } from "./draft";
import { t } from "./locales";
import "./sets.css";
import "./CardHead.css";

interface Props {
  card: Card;
  place: number;
  open: boolean;
  onOpen(key: string | null): void;
}

/** A question at a glance. Pressing it opens its form. */
export function CardHead({ card, place, open, onOpen }: Props) {
  const rights = filledAnswers(card).flatMap(({ text, right }) => (right ? [text] : []));
  return (
    <button
      type="button"
      class="sets-head"
      aria-expanded={open}
      onClick={() => onOpen(open ? null : card.key)}
    >
      <span class="sets-number">{place + 1}</span>
      <span class="desk-grow">
        <strong>{card.question.trim() || t("cardHead.blank")}</strong>
        {!open && (
          <span class="sets-gist">
            {lackOf(card) ? (
              <span class="refusal">
                <TriangleAlert size={16} aria-hidden="true" /> {t("cardHead.lacking")}
              </span>
            ) : (
              <span class="sets-right">
                <Check size={16} role="img" aria-label={t("cardHead.right")} /> {rights.join(", ")}
              </span>
            )}
            <span>{t("cardHead.seconds", { seconds: card.seconds })}</span>
            {card.base !== USUAL_BASE && <span>{t("cardHead.points", { points: card.base })}</span>}
          </span>
        )}
      </span>
      <ChevronDown aria-hidden="true" />
    </button>
  );
}
