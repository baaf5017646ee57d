import { Scene } from "../../../../screens/player/scenes/Scene";
import { t } from "../locales";
import type { Seat } from "../seat";
import { Announcements } from "./Announcements";

export function Discussion(seat: Seat) {
  return (
    <Scene motif="square" title={t("discussion.title")} text={t("discussion.text")}>
      <Announcements {...seat} />
    </Scene>
  );
}
