import type { HallPhaseView } from "../../../../protocol";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { Announcements } from "../../player/scenes/Announcements";
import type { Seat } from "../../player/seat";
import { t } from "./locales";

/** This village has nothing to do in the hall's phase. */
export function Waiting({ seat, hall }: { seat: Seat; hall: HallPhaseView["name"] }) {
  return (
    <Scene
      motif="lantern"
      title={t("waiting.title")}
      text={hall === "shot" ? t("waiting.shot") : t("waiting.trial")}
    >
      <Announcements {...seat} />
    </Scene>
  );
}
