import type { View } from "../../../protocol";
import type { Desk } from "../../../screens/host/useDesk";
import { useDesk } from "../../../screens/host/useDesk";

export type WerewolfDesk = Desk<View>;

export const useWerewolfDesk = () => useDesk() as WerewolfDesk;
