import type { VillagesView } from "../../../../protocol";
import { type Desk, useDesk } from "../../../../screens/host/useDesk";

export type Compere = Desk<VillagesView>;

export const useCompere = () => useDesk() as Compere;
