import { Flag } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { inGroups, isPaused } from "../../../../platform/net/reading";
import type { PhaseView } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { LateArrivals } from "../../../../screens/host/people/LateArrivals";
import { Awaited } from "../../../../screens/host/play/Awaited";
import { Say } from "../../../../screens/host/play/Say";
import { StageCard } from "../../../../screens/host/presentation/StageCard";
import { StandingsCard } from "../../../../screens/host/presentation/StandingsCard";
import { hostPlays } from "../../../../screens/host/roster";
import { pauseCause } from "../../autopilot/lines";
import { isDeadlocked } from "../../view";
import { AutopilotCard } from "../autopilot/AutopilotCard";
import { ClassicNight } from "../classic/ClassicNight";
import { t } from "../locales";
import { RolesPeek } from "../overlays/RolesPeek";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { Ballots } from "./Ballots";
import { Banner } from "./Banner";
import { Graveyard } from "./Graveyard";
import { Log } from "./Log";
import { Ranking } from "./Ranking";
import { script } from "./script";
import { Voteless } from "./Voteless";

/** The Game tab during a game: first what this phase needs, then what is there to look up. */
export function PlayTab() {
  const desk = useWerewolfDesk();
  const { view } = desk;
  const phase = view.phase as PhaseView;
  const { name, accused } = phase;
  const endEarly = () =>
    desk.confirm({
      title: t("playTab.ending.title"),
      body: t("playTab.ending.body"),
      verb: t("playTab.ending.verb"),
      danger: true,
      command: { type: "end_early" },
    });

  useEffect(() => {
    if (phase.id) scrollTo(0, 0);
  }, [phase.id]);

  return (
    <>
      <div class="desk-stack" key={phase.id}>
        <Banner phase={phase} />
        {isPaused(view) && !isDeadlocked(view) && (
          <Warning>{(view.pausing && pauseCause(view.pausing)) ?? t("playTab.paused")}</Warning>
        )}
        {view.extra && !hostPlays(view) && <Warning>{t("playTab.extra")}</Warning>}
        {name === "night" && phase.classic ? (
          <ClassicNight />
        ) : (
          !phase.autopilot && <Say>{script(view, phase)}</Say>
        )}
        {phase.autopilot && !view.final && <AutopilotCard />}
        {accused && ["vote", "revote", "verdict"].includes(name) && (
          <Ballots phase={phase} accused={accused.name} />
        )}
        {(name === "poll" || (name === "discussion" && !phase.autopilot)) && (
          <Ranking closed={name === "discussion"} />
        )}
        <Voteless />
        <Awaited secret={name === "night" && t("night.secret")} />
        {view.final && <StageCard />}
      </div>
      <div class="desk-stack">
        {inGroups(view) && !view.final && <LateArrivals />}
        {!hostPlays(view) && <RolesPeek />}
        {view.final ? <StandingsCard /> : <Graveyard />}
        <Log />
        {!view.final && <Action kind="quiet" icon={Flag} label={t("playTab.end")} onClick={endEarly} />}
      </div>
    </>
  );
}
