import { Mountain } from "lucide-preact";
import type { VillagesView } from "../../../../protocol";
import type { HostPart } from "../../../../screens/host/hostPart";
import { ClockChips } from "../../../../screens/host/play/ClockChips";

export const host: HostPart<VillagesView> = { PlayBar: ClockChips, icon: Mountain };
