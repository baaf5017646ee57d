import { words } from "../../../platform/i18n/language";
import { pendingNames } from "../names/nameEdits";
import { waiting } from "../roster";
import { useDesk } from "../useDesk";
import { Claims } from "./Claims";
import { TurnedAway } from "./TurnedAway";
import "./floor.css";

const needing = words(
  (count: number) => `${count} kişi seni bekliyor`,
  (count) => (count === 1 ? "1 person needs you" : `${count} people need you`),
);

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
    <span class="desk-tab-count" role="img" aria-label={needing()(count)}>
      {count}
    </span>
  );
}
