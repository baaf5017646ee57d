import { Scene } from "../../../../screens/player/scenes/Scene";
import { TRANCE } from "../../art/motifs";
import { t } from "../locales";
import type { Seat } from "../seat";
import "./scenes.css";

/** In place of a ballot or a free vote's list. */
export function Entranced({ phase }: Seat) {
  return (
    <Scene motif={TRANCE} title={t("findings.entranced")} text={t("entranced.text")}>
      {phase.accused && <p class="phone-fate">{t("onlooker.trial", { accused: phase.accused.name })}</p>}
    </Scene>
  );
}
