import { call } from "../../../platform/net/api";
import type { AdList, AdSlot, BoardRow, NewAd, SiteSummary, Switches } from "../../../protocol";

export const ADMIN = "site/admin";

export const fetchSummary = () => call<SiteSummary>("GET", `${ADMIN}/summary`);
export const fetchSwitches = () => call<Switches>("GET", `${ADMIN}/switches`);
export const setSwitches = (switches: Switches) => call<Switches>("PUT", `${ADMIN}/switches`, switches);
export const decide = (kind: "requests" | "orders", id: string, grant: boolean) =>
  call<unknown>("PUT", `${ADMIN}/${kind}/${id}`, { grant });
export const closeReport = (post: string) => call<null>("DELETE", `${ADMIN}/reports/${post}`);
export const removeEntry = (game: string, { player, run }: BoardRow) =>
  call<null>("DELETE", `${ADMIN}/scores/${game}/${player}/${run}`);
export const fetchAds = () => call<AdList>("GET", `${ADMIN}/ads`);
export const setAd = (slot: AdSlot, ad: NewAd) => call<AdList>("PUT", `${ADMIN}/ads/${slot}`, ad);
export const removeAd = (slot: AdSlot) => call<AdList>("DELETE", `${ADMIN}/ads/${slot}`);
