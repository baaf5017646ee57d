import { words } from "../../../../platform/i18n/language";
import type { PhaseView } from "../../../../protocol";
import { SkyBanner } from "../../../../screens/host/play/SkyBanner";
import { skyOf } from "../../art/sky";
import { endings, phaseNames } from "../../terms";
import { houses, living } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";

const text = words(
  {
    round: (round: number) => `${round}. tur`,
    alive: (alive: number, all: number) => `${alive}/${all} hayatta`,
  },
  { round: (round) => `Round ${round}`, alive: (alive, all) => `${alive}/${all} alive` },
);

export function Banner({ phase }: { phase: PhaseView }) {
  const t = text();
  const { view } = useWerewolfDesk();
  const title = view.final ? endings()[view.final.winner ?? "early"] : phaseNames()[phase.name];
  return (
    <SkyBanner sky={skyOf(phase.name, view.final?.winner)} title={title}>
      {phase.round > 0 && `${t.round(phase.round)} · `}
      {t.alive(living(view).length, houses(view).length)}
    </SkyBanner>
  );
}
