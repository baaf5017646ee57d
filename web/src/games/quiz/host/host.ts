import type { GameDesk } from "../../../screens/host/gameDesk";
import { LobbyBar } from "./lobby/LobbyBar";
import { LobbyTab } from "./lobby/LobbyTab";
import { SetupTab } from "./lobby/SetupTab";
import { PlayBar } from "./play/PlayBar";
import { PlayTab } from "./play/PlayTab";

export const quizDesk: GameDesk = { LobbyTab, SetupTab, PlayTab, LobbyBar, PlayBar };
