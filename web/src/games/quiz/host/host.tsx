import { ListChecks, MessageCircleQuestion } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import type { HostPart } from "../../../screens/host/hostPart";
import { Shape } from "../art/Shape";
import { asQuiz } from "../view";
import { LobbyBar } from "./lobby/LobbyBar";
import { LobbyTab } from "./lobby/LobbyTab";
import { SetupTab } from "./lobby/SetupTab";
import { PlayBar } from "./play/PlayBar";
import { PlayTab } from "./play/PlayTab";

const asNextGame = words(
  { label: "Sırada: yarışma", title: "Bilgi yarışmasına geçilsin mi?" },
  { label: "Next: a quiz", title: "Move on to a quiz?" },
);

const yourSets = words("Soru setlerin", "Your question sets");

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
  isAwaited: (view, member) => asQuiz(view).answered?.[member] === false,
};

function QuizEmblem() {
  return (
    <span class="desk-quiz-emblem" aria-hidden="true">
      {(["a", "b", "c", "d"] as const).map((option) => (
        <Shape key={option} option={option} />
      ))}
    </span>
  );
}

function AccountLink() {
  return (
    <a class="button" href="/sets">
      <ListChecks />
      {yourSets()}
    </a>
  );
}
