import { ListChecks, MessageCircleQuestion } from "lucide-preact";
import type { HostPart } from "../../../screens/host/hostPart";
import { Shape } from "../art/Shape";
import { OPTION_IDS } from "../constants";
import { asQuiz } from "../view";
import { LobbyBar } from "./lobby/LobbyBar";
import { LobbyTab } from "./lobby/LobbyTab";
import { SetupTab } from "./lobby/SetupTab";
import { t } from "./locales";
import { PlayBar } from "./play/PlayBar";
import { PlayTab } from "./play/PlayTab";
import "./host.css";

const asNextGame = () => ({ label: t("asNextGame.label"), title: t("asNextGame.title") });

export const host: HostPart = {
  PlayBar,
  PlayTab,
  LobbyBar,
  LobbyTab,
  SetupTab,
  icon: MessageCircleQuestion,
  newRoom: { Emblem: QuizEmblem },
  asNextGame,
  AccountLink,
  showItem: () => import("./showItem"),
  isAwaited: (view, member) => asQuiz(view).answered?.[member] === false,
};

function QuizEmblem() {
  return (
    <span class="desk-quiz-emblem" aria-hidden="true">
      {OPTION_IDS.slice(0, 4).map((option) => (
        <Shape key={option} option={option} />
      ))}
    </span>
  );
}

function AccountLink() {
  return (
    <a class="button" href="/sets">
      <ListChecks />
      {t("host.yourSets")}
    </a>
  );
}
