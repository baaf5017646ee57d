import { Warning } from "../../../../screens/host/controls/Warning";
import { inPlay } from "../../../../screens/host/roster";
import { t } from "../locales";
import { mayAddGroup } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";

export function MakeGroupsNote() {
  const { view } = useWerewolfDesk();
  if (!inPlay(view)) return null;
  return (
    <Warning>
      {t("makeGroupsNote.later")} {mayAddGroup(view) && t("makeGroupsNote.sooner")}
    </Warning>
  );
}
