import { Star } from "lucide-preact";
import { useState } from "preact/hooks";
import type { PadProps } from "../kind";
import { t } from "../locales";
import { Send } from "./Send";

/** The stars light up to the one that is tapped. They are small, so a slip can be mended before it is sent. */
export function RatingPad(props: PadProps) {
  const { top = 0, low, high } = props.asked;
  const [tapped, setTapped] = useState<number>();
  const rated = props.chosen === undefined ? tapped : Number(props.chosen);
  return (
    <div class="quiz-hand-form quiz-hand-rating">
      <div class="quiz-hand-stars">
        {Array.from({ length: top }, (_, place) => place + 1).map((mark) => (
          <button
            key={mark}
            type="button"
            aria-label={t("rating.outOf", { mark, top })}
            aria-pressed={mark === rated}
            aria-disabled={props.barred}
            data-lit={mark <= (rated ?? 0)}
            onClick={() => props.barred || setTapped(mark)}
          >
            <Star aria-hidden="true" />
            {mark}
          </button>
        ))}
        {(low || high) && (
          <p>
            <span>{low && `1: ${low}`}</span> <span>{high && `${top}: ${high}`}</span>
          </p>
        )}
      </div>
      <Send {...props} given={rated} />
    </div>
  );
}
