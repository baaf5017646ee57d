import { Scene } from "../../../../screens/player/scenes/Scene";
import { t as autopilot } from "../../autopilot/locales";
import { ReadyToVote } from "../../autopilot/Ready";
import { t } from "../locales";
import type { Seat } from "../seat";
import { Announcements } from "./Announcements";

export function Discussion(seat: Seat) {
  return (
    <Scene
      motif="square"
      title={t("discussion.title")}
      text={seat.phase.autopilot ? autopilot("discussion.phone") : t("discussion.text")}
    >
      <Announcements {...seat} />
      {seat.phase.autopilot && <ReadyToVote {...seat} />}
    </Scene>
  );
}
