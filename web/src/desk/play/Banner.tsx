import { skyOf } from "../../art/sky";
import { Village } from "../../art/Village";
import { words } from "../../lang/language";
import { endings, phaseNames } from "../../lang/terms";
import type { PhaseView } from "../../protocol";
import { houses, living } from "../roster";
import { useDesk } from "../useDesk";

const text = words(
  {
    round: (round: number) => `${round}. tur`,
    alive: (alive: number, all: number) => `${alive}/${all} hayatta`,
  },
  { round: (round) => `Round ${round}`, alive: (alive, all) => `${alive}/${all} alive` },
);

/** What is happening, under the same sky as the TV. */
export function Banner({ phase }: { phase: PhaseView }) {
  const t = text();
  const { view } = useDesk();
  return (
    <div class="desk-banner">
      <Village sky={skyOf(phase.name, view.final?.winner)} />
      <div class="desk-banner-words">
        <h2 aria-live="polite">
          {view.final ? endings()[view.final.winner ?? "early"] : phaseNames()[phase.name]}
        </h2>
        <p>
          {phase.round > 0 && `${t.round(phase.round)} · `}
          {t.alive(living(view).length, houses(view).length)}
        </p>
      </div>
    </div>
  );
}
