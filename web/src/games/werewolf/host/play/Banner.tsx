import type { PhaseView } from "../../../../protocol";
import { SkyBanner } from "../../../../screens/host/play/SkyBanner";
import { skyOf } from "../../art/sky";
import { endingText, phaseTitle } from "../../terms";
import { t } from "../locales";
import { houses, living } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";

export function Banner({ phase }: { phase: PhaseView }) {
  const { view } = useWerewolfDesk();
  const title = view.final ? endingText(view.final.winner ?? "early") : phaseTitle(phase);
  return (
    <SkyBanner sky={skyOf(phase.name, view.final?.winner)} title={title}>
      {phase.round > 0 && `${t("banner.round", { round: phase.round })} · `}
      {t("banner.alive", { alive: living(view).length, all: houses(view).length })}
    </SkyBanner>
  );
}
