import { Check, Music } from "lucide-preact";
import { Paper } from "../../../platform/art/paper";
import { useFit } from "../../../platform/ui/useFit";
import type { Asked, Solution } from "../../../protocol";
import { SPANDREL } from "../art/ornaments";
import { Shape } from "../art/Shape";
import { Rich } from "../formulas/Rich";
import { kindOf } from "../kinds";
import { t } from "../locales";
import { Stake } from "../parts/Stake";
import { shareOf } from "../parts/shares";
import "./ShadowScreen.css";

const LONGEST_BESIDE_MOTIFS = 200;

/** The lit cloth of a shadow play. It carries the question, and later the motifs, raised as the room chose. */
export function ShadowScreen({ asked, solution }: { asked: Asked; solution?: Solution }) {
  return (
    <section class="quiz-screen" ref={useFit(`${Boolean(solution)} ${asked.text}`)}>
      {["left", "right"].map((side) => (
        <svg
          key={side}
          class="art quiz-screen-arch"
          data-side={side}
          viewBox="0 0 100 100"
          aria-hidden="true"
        >
          <Paper of={SPANDREL} />
        </svg>
      ))}
      <Stake asked={asked} />
      {asked.sound && (
        <span class="quiz-screen-sound">
          <Music size="1em" strokeWidth={3} role="img" aria-label={t("terms.listen")} />
        </span>
      )}
      <div class="fit-text">
        <h1>
          <Rich text={asked.text} />
        </h1>
        {asked.body && (
          <p>
            <Rich text={asked.body} />
          </p>
        )}
      </div>
      {solution && kindOf(asked).raisesMotifs && asked.text.length <= LONGEST_BESIDE_MOTIFS && (
        <ul class="quiz-split" aria-label={t("terms.split")}>
          {asked.options.map(({ id }) => {
            const { count, height, right } = shareOf(solution, id);
            return (
              <li key={id} data-option={id}>
                <div style={{ "--height": height }}>
                  <Shape option={id} shadow />
                </div>
                <b data-right={right}>
                  {right && <Check size="0.8em" strokeWidth={4} role="img" aria-label={t("terms.right")} />}
                  {count}
                </b>
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}
