import { Mountain } from "lucide-preact";
import { Vignette } from "../../../../platform/art/Vignette";
import type { Command, VillagesView } from "../../../../protocol";
import type { HostPart } from "../../../../screens/host/hostPart";
import { inPlay } from "../../../../screens/host/roster";
import { host as ordinary } from "../../host/host";
import { LobbyBar, LobbyTab } from "./Lobby";
import { t } from "./locales";
import { PlayBar } from "./PlayBar";
import { PlayTab } from "./PlayTab";
import { SetupTab } from "./SetupTab";

const isDealt = (view: VillagesView) => inPlay(view) && view.phase?.name !== "gathering";

export const host: HostPart<VillagesView> = {
  PlayBar,
  PlayTab,
  LobbyBar,
  LobbyTab,
  SetupTab,
  icon: Mountain,
  newRoom: { Emblem: () => <Vignette motif="moon" /> },
  showItem: () => import("./showItem"),
  StageTools: ordinary.StageTools,
  PresentationCard: ordinary.PresentationCard,
  phonesHoldSecrets: isDealt,
  runsItself: isDealt,
  rescueWarning: ordinary.rescueWarning,
  warningFor,
};

function warningFor(view: VillagesView, command: Command) {
  return isDealt(view) && (command.type === "move" || command.type === "merge") && t("movesLater");
}
