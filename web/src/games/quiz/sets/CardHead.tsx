import { Check, ChevronDown, Music, TriangleAlert } from "lucide-preact";
import { ownMedia } from "../../../platform/media/upload";
import { USUAL_BASE } from "../constants";
import { Rich } from "../formulas/Rich";
import { kindOf } from "../kinds";
import { kindName } from "../kinds/wording";
import { type Card, lackOf } from "./draft";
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
  const { gist, scored } = kindOf(card);
  const { kind = "choice" } = card;
  const rights = gist(card).flatMap(({ text, right }) => (right ? [text] : []));
  const picture = [card, ...card.answers].find(({ picture }) => picture)?.picture;
  return (
    <button
      type="button"
      class="sets-head"
      aria-expanded={open}
      onClick={() => onOpen(open ? null : card.key)}
    >
      <span class="sets-number">{place + 1}</span>
      <span class="desk-grow">
        <strong>
          <Rich text={card.question.trim() || t("cardHead.blank")} />
        </strong>
        {!open && (
          <span class="sets-gist">
            {lackOf(card) ? (
              <span class="refusal">
                <TriangleAlert size={16} aria-hidden="true" /> {t("cardHead.lacking")}
              </span>
            ) : (
              scored && (
                <span class="sets-right">
                  <Check size={16} role="img" aria-label={t("cardHead.right")} />{" "}
                  <Rich text={rights.join(", ")} />
                </span>
              )
            )}
            {kind !== "choice" && <span>{kindName({ kind })}</span>}
            {card.sound && <Music size={16} role="img" aria-label={t("cardHead.sound")} />}
            <span>{t("cardHead.seconds", { seconds: card.seconds })}</span>
            {scored && card.base !== USUAL_BASE && <span>{t("cardHead.points", { points: card.base })}</span>}
          </span>
        )}
      </span>
      {picture && !open && (
        <img class="sets-thumbnail" src={ownMedia(picture.id, "tiny")} alt="" loading="lazy" />
      )}
      <ChevronDown aria-hidden="true" />
    </button>
  );
}
