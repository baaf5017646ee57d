import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { LobbyBar } from "../../games/werewolf/host/lobby/LobbyBar";
import { LobbyTab } from "../../games/werewolf/host/lobby/LobbyTab";
import { PlayBar } from "../../games/werewolf/host/play/PlayBar";
import { PlayTab } from "../../games/werewolf/host/play/PlayTab";
import { SetupTab } from "../../games/werewolf/host/setup/SetupTab";
import { Lazy } from "../../platform/ui/Lazy";
import type { View } from "../../protocol";
import type { GameDesk } from "./gameDesk";
import { inQuiz } from "./roster";

const vampirDesk: GameDesk = { LobbyTab, SetupTab, PlayTab, LobbyBar, PlayBar };
const quizDesk = signal<GameDesk | null>(null);

async function loadQuizDesk() {
  quizDesk.value = (await import("../../games/quiz/host/host")).quizDesk;
  return quizDesk.value;
}

const Nothing: ComponentType = () => null;
const Loading = () => <Lazy load={loadQuizDesk}>{() => null}</Lazy>;
const loadingQuiz: GameDesk = {
  LobbyTab: Nothing,
  SetupTab: Loading,
  PlayTab: Nothing,
  LobbyBar: Loading,
  PlayBar: Loading,
};

/** The quiz's parts are fetched only in a room that plays it. */
export const gameDeskFor = (view: View) => (inQuiz(view) ? (quizDesk.value ?? loadingQuiz) : vampirDesk);
