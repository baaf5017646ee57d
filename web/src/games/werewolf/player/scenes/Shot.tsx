import { Scene } from "../../../../screens/player/scenes/Scene";
import { Chooser } from "../choosing/Chooser";
import { t } from "../locales";
import type { Seat } from "../seat";
import { Announcements, Nameplate } from "./Announcements";

export function Shot(seat: Seat) {
  const { view, phase } = seat;
  if (view.task?.kind === "shot") {
    return <Chooser {...seat} title={t("shot.aim")} hint={t("shot.hint")} />;
  }
  return (
    <Scene motif="crossbow" title={t("shot.aiming")}>
      {phase.shooter && <Nameplate name={phase.shooter.name} />}
      <Announcements {...seat} />
    </Scene>
  );
}
