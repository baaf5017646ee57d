import { words } from "../../../../platform/i18n/language";
import { inGroups } from "../../../../platform/net/reading";
import { Action } from "../../../../screens/host/controls/Action";
import { occupied } from "../../../../screens/host/roster";
import { FEWEST_SEATS } from "../../../../screens/host/setup/limits";
import { useWerewolfDesk } from "../useWerewolfDesk";

const text = words(
  {
    correct: (count: number) => `Beklenen grup sayısını ${count} yap`,
  },
  {
    correct: (count) => `Set the groups expected to ${count}`,
  },
);

/** The deck is fitted to the groups expected, so it offers to expect those that came. */
export function ExpectedGroups() {
  const desk = useWerewolfDesk();
  const { view } = desk;
  const groups = inGroups(view) ? occupied(view).length : 0;
  if (groups < FEWEST_SEATS || groups === view.room?.expected_groups) return null;
  return (
    <Action
      label={text().correct(groups)}
      onClick={() => desk.send({ type: "set_seating", seating: "groups", expected_groups: groups })}
    />
  );
}
