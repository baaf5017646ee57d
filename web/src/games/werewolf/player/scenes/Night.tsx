import { Scene } from "../../../../screens/player/scenes/Scene";
import { t } from "../locales";
import { NightList } from "../night/NightList";
import { isUpTonight, type Seat } from "../seat";
import { NextTime } from "./Onlooker";

export function Night(seat: Seat) {
  const { phase } = seat;
  if (phase.classic) {
    return (
      <Scene motif="moon" title={t("night.eyes")} text={t("night.classic")}>
        {phase.truce && <b>{t("night.truce")}</b>}
      </Scene>
    );
  }
  return isUpTonight(seat) ? <NightList {...seat} /> : <NextTime />;
}
