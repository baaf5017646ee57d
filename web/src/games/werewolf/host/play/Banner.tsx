import { skyOf } from "../../../../platform/art/sky";
import { words } from "../../../../platform/i18n/language";
import type { PhaseView } from "../../../../protocol";
import { SkyBanner } from "../../../../screens/host/play/SkyBanner";
import { houses, living } from "../../../../screens/host/roster";
import { useDesk } from "../../../../screens/host/useDesk";
import { endings, phaseNames } from "../../terms";

const text = words(
  {
    round: (round: number) => `${round}. tur`,
    alive: (alive: number, all: number) => `${alive}/${all} hayatta`,
  },
  { round: (round) => `Round ${round}`, alive: (alive, all) => `${alive}/${all} alive` },
);

export function Banner({ phase }: { phase: PhaseView }) {
  const t = text();
  const { view } = useDesk();
  const title = view.final ? endings()[view.final.winner ?? "early"] : phaseNames()[phase.name];
  return (
    <SkyBanner sky={skyOf(phase.name, view.final?.winner)} title={title}>
      {phase.round > 0 && `${t.round(phase.round)} · `}
      {t.alive(living(view).length, houses(view).length)}
    </SkyBanner>
  );
}
