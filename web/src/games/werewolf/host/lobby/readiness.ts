import type { View } from "../../../../protocol";
import { hostPlays } from "../../../../screens/host/roster";

/** A playing host has nothing to look at between the two, so starting deals. */
export const startDeals = (view: View) => hostPlays(view) && view.plan?.problem === "roles_not_dealt";

export const mayStart = (view: View) => view.plan?.problem === null || startDeals(view);
