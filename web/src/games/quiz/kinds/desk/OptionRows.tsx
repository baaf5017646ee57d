import { Check } from "lucide-preact";
import { Shape } from "../../art/Shape";
import { Rich } from "../../formulas/Rich";
import { OptionPicture } from "../../media/OptionPicture";
import { optionText } from "../../parts/optionText";
import { inOrder, shareOf } from "../../parts/shares";
import type { Shown } from "../kind";
import { t } from "../locales";

/** The options and, after the close, how the room split. If `ordered`, they then take their right places. */
export function OptionRows({ asked, solution, ordered }: Shown & { ordered?: boolean }) {
  const placed = ordered && solution;
  return (
    <ul class="desk-rows">
      {(placed ? inOrder(asked, solution) : asked.options).map((option, place) => {
        const { id } = option;
        const share = solution && shareOf(solution, id);
        const right = asked.scored && !placed ? share?.right : undefined;
        return (
          <li key={id} class="desk-row quiz-desk-option" data-option={id} data-right={right}>
            {placed && <b>{place + 1}.</b>}
            <Shape option={id} />
            <OptionPicture option={option} />{" "}
            <span class="desk-grow">
              <Rich text={optionText(option)} />
            </span>{" "}
            {right && <Check size={22} strokeWidth={3} role="img" aria-label={t("key.correct")} />}
            {share && (
              <>
                <strong>{share.count}</strong>
                <span class="quiz-desk-share" style={{ transform: `scaleX(${share.percent / 100})` }} />
              </>
            )}
          </li>
        );
      })}
    </ul>
  );
}
