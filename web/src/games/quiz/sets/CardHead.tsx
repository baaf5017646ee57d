import { Check, ChevronDown, TriangleAlert } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { type Card, filledAnswers, lackOf } from "./draft";

const text = words(
  { blank: "Yeni soru", lacking: "Eksik", right: "Doğru cevap", seconds: "sn", points: "puan" },
  { blank: "New question", lacking: "Unfinished", right: "Right answer", seconds: "s", points: "points" },
);

interface Props {
  card: Card;
  place: number;
  open: boolean;
  onOpen(key: string | null): void;
}

/** A question at a glance. Pressing it opens its form. */
export function CardHead({ card, place, open, onOpen }: Props) {
  const t = text();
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
        <strong>{card.question.trim() || t.blank}</strong>
        {!open && (
          <span class="sets-gist">
            {lackOf(card) ? (
              <span class="refusal">
                <TriangleAlert size={16} aria-hidden="true" /> {t.lacking}
              </span>
            ) : (
              <span class="sets-right">
                <Check size={16} role="img" aria-label={t.right} /> {rights.join(", ")}
              </span>
            )}
            <span>{`${card.seconds} ${t.seconds}`}</span>
            {card.base !== 1000 && <span>{`${card.base} ${t.points}`}</span>}
          </span>
        )}
      </span>
      <ChevronDown aria-hidden="true" />
    </button>
  );
}
