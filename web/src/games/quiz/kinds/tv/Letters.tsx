import { useFit } from "../../../../platform/ui/useFit";
import type { Solution } from "../../../../protocol";
import { t } from "../locales";
import "./scenes.css";

/** However long the answer, it is spelt within this time. */
export const SPELT_AT_MS = 1200;

/** A typed answer, lit letter by letter. */
export function Letters({ solution: { accepted: [answer = "", ...others] = [] } }: { solution: Solution }) {
  const words = answer.split(/\s+/).map((word) => word.match(/\P{M}\p{M}*/gu) ?? []);
  const step = SPELT_AT_MS / words.flat().length;
  let lit = 0;
  return (
    <div class="quiz-letters" ref={useFit<HTMLDivElement>(answer)}>
      <div class="fit-text">
        <p role="img" aria-label={answer}>
          {words.map((letters, place) => (
            <span key={place}>
              {letters.map((letter) => (
                <b key={lit} style={{ animationDelay: `${step * lit++}ms` }}>
                  {letter}
                </b>
              ))}
            </span>
          ))}
        </p>
        {others.length > 0 && <small>{t("typed.also", { spellings: others.join(" · ") })}</small>}
      </div>
    </div>
  );
}
