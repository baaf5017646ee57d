import { Check } from "lucide-preact";
import { useFit } from "../../../../platform/ui/useFit";
import { Shape } from "../../art/Shape";
import { Rich } from "../../formulas/Rich";
import { t } from "../../locales";
import { OptionPicture } from "../../media/OptionPicture";
import { optionText } from "../../parts/optionText";
import { placingOf, type ShownOptions } from "./placing";
import "./Gallery.css";

/** Options with pictures, each in a frame of its colour. Beside a question's own picture they take two rows. */
export function Gallery(shown: ShownOptions) {
  const { asked, solution, as } = shown;
  const { options } = asked;
  const list = useFit<HTMLUListElement>(`${Boolean(solution)} ${options.map(optionText)}`);
  const columns = asked.picture && options.length > 3 ? Math.ceil(options.length / 2) : options.length;
  return (
    <ul
      class="quiz-gallery"
      aria-label={t("terms.options")}
      data-worded={options.some(({ text }) => text)}
      data-rows={columns < options.length ? 2 : 1}
      style={{ "--columns": columns }}
      ref={list}
    >
      {options.map((option, turn) => {
        const { id } = option;
        const { share, place, lit } = placingOf(shown, id, turn);
        const marked = as === "votes" ? share?.height === 1 : as === "choices" && share?.right;
        const across = (place % columns) - (turn % columns);
        const down = Math.floor(place / columns) - Math.floor(turn / columns);
        return (
          <li
            key={id}
            data-option={id}
            data-lit={lit || as === "votes"}
            data-marked={marked}
            style={{ "--turn": turn, "--place": place, "--across": across, "--down": down }}
          >
            <OptionPicture option={option} size={columns > 3 ? "small" : "large"} />
            <div class="quiz-gallery-name">
              <Shape option={id} shadow={lit || as === "votes"} />
              <div class="fit-text">
                <p>
                  <Rich text={optionText(option)} />
                </p>
              </div>
            </div>
            {share && (
              <strong>
                {as === "choices" && marked && (
                  <Check size="1em" strokeWidth={4} role="img" aria-label={t("terms.right")} />
                )}
                {as === "order" ? place + 1 : t("terms.percent", { share: share.percent })}
              </strong>
            )}
          </li>
        );
      })}
    </ul>
  );
}
