import type { SiegeView } from "../../../../protocol";
import { useDesk } from "../../../../screens/host/useDesk";
import { asSiege } from "../view";

/** A room that plays a siege always has these two. */
export type Siege = SiegeView & Required<Pick<SiegeView, "phase" | "siege">>;

export const useDeskSiege = () => asSiege(useDesk().view) as Siege;
