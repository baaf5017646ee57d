import { Check } from "lucide-preact";
import { useFit } from "../../../../platform/ui/useFit";
import { Shape } from "../../art/Shape";
import { Rich } from "../../formulas/Rich";
import { t } from "../../locales";
import { arePictured } from "../../media/OptionPicture";
import { optionText } from "../../parts/optionText";
import { Gallery } from "./Gallery";
import { placingOf, type ShownOptions } from "./placing";
import "./Planks.css";

/** Options as lanterns on their sides, unless they have pictures. */
export function Planks(shown: ShownOptions) {
  const { asked, solution, as } = shown;
  const { options } = asked;
  const list = useFit<HTMLUListElement>(`${Boolean(solution)} ${options.map(optionText)}`);
  if (arePictured(options)) return <Gallery {...shown} />;
  const paired = as === "choices" && options.length > (asked.picture ? 4 : 2);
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
        const { share, place, lit } = placingOf(shown, id, turn);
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
