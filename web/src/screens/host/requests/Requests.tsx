import { t } from "../locales";
import { pendingNames } from "../names/nameEdits";
import { waiting } from "../roster";
import { useDesk } from "../useDesk";
import { Claims } from "./Claims";
import { TurnedAway } from "./TurnedAway";
import "./Requests.css";

/** Guests who cannot get in without one of the crew. */
export function Requests() {
  return (
    <>
      <TurnedAway />
      <Claims />
    </>
  );
}

export function RequestsBadge() {
  const { view } = useDesk();
  const count =
    pendingNames(view).length +
    Object.keys(view.claims ?? {}).length +
    (view.turned_away ?? 0) +
    waiting(view).filter((member) => member.asked_for).length;
  if (!count) return null;
  return (
    <span class="desk-tab-count" role="img" aria-label={t("requests.needing", { count })}>
      {count}
    </span>
  );
}
