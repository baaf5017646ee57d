import { Play } from "lucide-preact";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import { inGroups } from "../../../../platform/net/reading";
import { Action } from "../../../../screens/host/controls/Action";
import { whoIsOffline } from "../../../../screens/host/lobby/offline";
import { hostPlays, people, waiting } from "../../../../screens/host/roster";
import { t as autopilot } from "../autopilot/locales";
import { t } from "../locales";
import { runsItself } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { mayStart, startDeals } from "./readiness";
import { classicNeedsEyes } from "./StartProblem";

export function LobbyBar() {
  const desk = useWerewolfDesk();
  const { view } = desk;
  const problem = mayStart(view) ? null : view.plan?.problem;
  const left = waiting(view).length;
  const problems = {
    ...refusalTexts(),
    host_is_playing: classicNeedsEyes(),
    ...(inGroups(view) && { too_few_seats: t("lobbyBar.fewGroups") }),
  };
  const own = desk.ownLink.value?.view.value;
  const moderated = hostPlays(view) ? t("lobbyBar.blind") : t("lobbyBar.ready");
  const ready =
    runsItself(view) && startDeals(view) ? autopilot("bar.ready", { count: people(view).length }) : moderated;
  const allSet = own && !own.me ? t("lobbyBar.unseated") : (whoIsOffline(view) ?? ready);

  const start = async () => {
    const phase = view.phase?.id;
    if (!startDeals(view) || (await desk.send({ type: "deal" }))) await desk.send({ type: "start" }, phase);
  };

  return (
    <>
      <p class="desk-status" role="status">
        {problem ? problems[problem] : left ? t("lobbyBar.waiting", { count: left }) : allSet}
      </p>
      <Action
        kind="primary"
        icon={Play}
        label={t("lobbyBar.start")}
        disabled={!mayStart(view)}
        onClick={start}
      />
    </>
  );
}
