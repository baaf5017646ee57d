import { Play } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import { inGroups } from "../../../../platform/net/reading";
import { Action } from "../../../../screens/host/controls/Action";
import { whoIsOffline } from "../../../../screens/host/lobby/offline";
import { hostPlays, waiting } from "../../../../screens/host/roster";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { mayStart, startDeals } from "./readiness";
import { classicNeedsEyes } from "./StartProblem";

const text = words(
  {
    start: "Oyunu Başlat",
    ready: "Roller dağıtıldı, köy hazır.",
    blind: "Başlatınca roller rastgele dağıtılır.",
    unseated: "Sen henüz katılmadın; şimdi başlarsan oynayamazsın.",
    fewGroups: "Başlamak için içinde oyuncu olan en az 3 grup gerekiyor.",
    waiting: (count: number) => `${count} kişinin grubu yok; başlarsan kenarda beklerler.`,
  },
  {
    start: "Start the game",
    ready: "The roles are dealt and the village is ready.",
    blind: "Starting deals the roles at random.",
    unseated: "You have not joined yet; start now and you sit this game out.",
    fewGroups: "It takes at least 3 groups with people in them to start.",
    waiting: (count) => `${count} without a group will have to wait if you start now.`,
  },
);

export function LobbyBar() {
  const t = text();
  const desk = useWerewolfDesk();
  const { view } = desk;
  const problem = mayStart(view) ? null : view.plan?.problem;
  const left = waiting(view).length;
  const problems = {
    ...refusalTexts(),
    host_is_playing: classicNeedsEyes(),
    ...(inGroups(view) && { too_few_seats: t.fewGroups }),
  };
  const own = desk.ownLink.value?.view.value;
  const allSet = own && !own.me ? t.unseated : (whoIsOffline(view) ?? (hostPlays(view) ? t.blind : t.ready));

  const start = async () => {
    const phase = view.phase?.id;
    if (!startDeals(view) || (await desk.send({ type: "deal" }))) await desk.send({ type: "start" }, phase);
  };

  return (
    <>
      <p class="desk-status" role="status">
        {problem ? problems[problem] : left ? t.waiting(left) : allSet}
      </p>
      <Action kind="primary" icon={Play} label={t.start} disabled={!mayStart(view)} onClick={start} />
    </>
  );
}
