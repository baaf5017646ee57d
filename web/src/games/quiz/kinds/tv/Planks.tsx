import { Check } from "lucide-preact";
import { useFit } from "../../../../platform/ui/useFit";
import { Shape } from "../../art/Shape";
import { Rich } from "../../formulas/Rich";
import { t } from "../../locales";
import { optionText } from "../../parts/optionText";
import { shareOf } from "../../parts/shares";
import type { Shown } from "../kind";
import "./Planks.css";

/**
 * Options as lanterns on their sides. At the close wrong `choices` go out, the `order` sorts itself,
 * and `votes` fill as far as they were chosen.
 */
export function Planks({ asked: { options }, solution, as }: Shown & { as: "choices" | "order" | "votes" }) {
  const list = useFit<HTMLUListElement>(`${Boolean(solution)} ${options.map(optionText)}`);
  const paired = as === "choices" && options.length > 2;
  return (
    <ul
      class="quiz-planks"
      aria-label={t("terms.options")}
      data-as={as}
      data-paired={paired}
      data-closed={Boolean(solution)}
      ref={list}
    >
      {options.map((option, turn) => {
        const { id } = option;
        const share = solution && shareOf(solution, id);
        const place = as === "order" && solution ? solution.correct.indexOf(id) : turn;
        const lit = !share || (as !== "votes" && share.right);
        return (
          <li
            key={id}
            data-option={id}
            data-lit={lit}
            data-most={share?.height === 1}
            style={{ "--turn": turn, "--place": place, "--height": share?.height ?? 0 }}
          >
            {as === "order" && <b>{solution ? place + 1 : "?"}</b>}
            <Shape option={id} shadow={lit} />
            <div class="fit-text">
              <p>
                <Rich text={optionText(option)} />
              </p>
            </div>
            {as === "votes" && <i />}
            {share && (
              <strong>
                {as === "choices" && share.right && (
                  <Check size="1em" strokeWidth={4} role="img" aria-label={t("terms.right")} />
                )}
                {t("terms.percent", { share: share.percent })}
              </strong>
            )}
          </li>
        );
      })}
    </ul>
  );
}
