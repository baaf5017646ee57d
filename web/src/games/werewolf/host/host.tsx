import { Drama } from "lucide-preact";
import { Vignette } from "../../../platform/art/Vignette";
import type { View } from "../../../protocol";
import type { HostPart } from "../../../screens/host/hostPart";
import { inPlay } from "../../../screens/host/roster";
import { WordingChoice } from "../../../screens/host/settings/WordingChoice";
import { FEWEST_SEATS } from "../constants";
import { quickStart } from "./autopilot/quickStart";
import { ExpectedGroups } from "./lobby/ExpectedGroups";
import { LobbyBar } from "./lobby/LobbyBar";
import { LobbyTab } from "./lobby/LobbyTab";
import { t } from "./locales";
import { EndingWarning } from "./overlays/EndingWarning";
import { MakeGroupsNote } from "./people/MakeGroupsNote";
import { NewGroupSheet } from "./people/NewGroupSheet";
import { OutOfPlayTag } from "./people/OutOfPlayTag";
import { SeatTools } from "./people/SeatTools";
import { rescueWarning, warningFor } from "./people/warnings";
import { PlayBar } from "./play/PlayBar";
import { PlayTab } from "./play/PlayTab";
import { PrimerButton } from "./presentation/PrimerButton";
import { living, mayAddGroup, runsItself } from "./roster";
import { SetupTab } from "./setup/SetupTab";
import { useWerewolfDesk } from "./useWerewolfDesk";

const asNextGame = () => ({ label: t("asNextGame.label"), title: t("asNextGame.title") });

/** The deck is fitted to the capacity, so a room opens small. */
const FIRST_CAPACITY = 12;

export const host: HostPart<View> = {
  PlayBar,
  PlayTab,
  LobbyBar,
  LobbyTab,
  SetupTab,
  icon: Drama,
  newRoom: { Emblem: () => <Vignette motif="bats" />, capacity: FIRST_CAPACITY, opensAtSetup: true },
  quickStart,
  runsItself,
  asNextGame,
  fewestSeats: FEWEST_SEATS,
  JoiningTools: ExpectedGroups,
  StageTools,
  PresentationCard,
  showItem: () => import("./showItem"),
  SeatTag: OutOfPlayTag,
  SeatTools,
  newGroup: { allowed: mayAddGroup, Sheet: NewGroupSheet },
  MakeGroupsNote,
  isAwaited: (view, member) => view.awaited?.[member] === true,
  secretWait,
  phonesHoldSecrets: inPlay,
  rescueWarning,
  warningFor,
  CommandWarning: EndingWarning,
};

/** To be awaited at night is to have a role. */
function secretWait(view: View) {
  if (view.phase?.name !== "night") return undefined;
  return { label: t("host.theLiving"), seats: living(view).map(({ id }) => id) };
}

function StageTools() {
  return useWerewolfDesk().view.phase?.name === "final" ? null : <PrimerButton />;
}

function PresentationCard() {
  return (
    <div class="desk-card">
      <WordingChoice />
    </div>
  );
}
