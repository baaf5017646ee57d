import type { View } from "../../../../protocol";
import { hostPlays } from "../../../../screens/host/roster";
import { runsItself } from "../roster";

/** Only a moderator has anything to look at between the two, and in a show a late guest must not cost a second press. */
export const startDeals = (view: View) =>
  (hostPlays(view) || runsItself(view) || Boolean(view.running_order)) &&
  view.plan?.problem === "roles_not_dealt";

export const mayStart = (view: View) => view.plan?.problem === null || startDeals(view);
