import { inGroups } from "../../../../platform/net/reading";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { newestFirst } from "../../view";
import { DeadPanel } from "../dead/DeadPanel";
import { t } from "../locales";
import type { Seat } from "../seat";
import { prospectOf } from "../secrets/prospects";
import { Announcements } from "./Announcements";
import "./scenes.css";

export function Dead(seat: Seat) {
  const { view, me, phase, hunch } = seat;
  const removed = newestFirst(view.news).some(
    ({ kind, seats }) => kind === "removal" && seats.some(({ id }) => id === me.seat?.id),
  );
  const removal = inGroups(view) ? t("onlooker.groupRemoved") : t("onlooker.removed");
  const prospect = view.card?.revealed ? prospectOf(view.card) : t("onlooker.secret");
  return (
    <Scene
      motif={removed ? "door" : "grave"}
      title={removed ? removal : t("onlooker.dead")}
      text={`${t("onlooker.watch")} ${prospect}`}
    >
      {phase.classic && phase.name === "night" ? (
        <p>{t("onlooker.eyes")}</p>
      ) : (
        <>
          {phase.accused && <p class="phone-fate">{t("onlooker.trial", { accused: phase.accused.name })}</p>}
          {hunch && <DeadPanel view={view} hunch={hunch} />}
          <Announcements {...seat} />
        </>
      )}
    </Scene>
  );
}

/** A member with no part in the running game. */
export function Waiting(seat: Seat) {
  const groupless = inGroups(seat.view) && !seat.me.seat;
  const nextGame = seat.view.customs?.board_on_phones ? t("onlooker.nextGameHere") : t("onlooker.nextGame");
  return (
    <Scene motif="lantern" title={t("onlooker.begun")} text={groupless ? t("onlooker.noGroup") : nextGame}>
      <Announcements {...seat} />
    </Scene>
  );
}

/** A group that was added during this phase. */
export function NextTime() {
  return <Scene motif="lantern" title={t("onlooker.arrived")} text={t("onlooker.nextPhase")} />;
}
