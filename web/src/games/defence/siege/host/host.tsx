import { Castle } from "lucide-preact";
import { Vignette } from "../../../../platform/art/Vignette";
import { Lazy } from "../../../../platform/ui/Lazy";
import type { HostPart } from "../../../../screens/host/hostPart";
import { LobbyBar } from "./LobbyBar";
import { PlayBar } from "./PlayBar";
import { PlayTab } from "./PlayTab";

/** Every desk loads this file, but only a siege's needs the maps. */
const loadSetup = () => import("./Setup");

export const host: HostPart = {
  PlayBar,
  PlayTab,
  LobbyBar,
  LobbyTab: () => <Lazy load={loadSetup}>{({ LobbyTab }) => <LobbyTab />}</Lazy>,
  SetupTab: () => <Lazy load={loadSetup}>{({ SetupTab }) => <SetupTab />}</Lazy>,
  icon: Castle,
  showItem: () => import("./showItem"),
  newRoom: { Emblem: () => <Vignette motif="shield" /> },
};
