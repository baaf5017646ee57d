import { inGroups } from "../../../../platform/net/reading";
import { Action } from "../../../../screens/host/controls/Action";
import { occupied } from "../../../../screens/host/roster";
import { FEWEST_SEATS } from "../../constants";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";

/** The deck is fitted to the groups expected, so it offers to expect those that came. */
export function ExpectedGroups() {
  const desk = useWerewolfDesk();
  const { view } = desk;
  const groups = inGroups(view) ? occupied(view).length : 0;
  if (groups < FEWEST_SEATS || groups === view.room?.expected_groups) return null;
  return (
    <Action
      label={t("expectedGroups.correct", { count: groups })}
      onClick={() => desk.send({ type: "set_seating", seating: "groups", expected_groups: groups })}
    />
  );
}
