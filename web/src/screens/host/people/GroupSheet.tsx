import { Merge, Trash2 } from "lucide-preact";
import type { Named } from "../../../protocol";
import { Action } from "../controls/Action";
import { hostPartIn } from "../hostPart";
import { t } from "../locales";
import { NameTools } from "../names/NameTools";
import { DeskSheet } from "../overlays/DeskSheet";
import { isHelper, seats } from "../roster";
import { useDesk } from "../useDesk";
import { GroupRows } from "./GroupRows";
import { deleteGroup, merge } from "./groupEdits";

export function GroupSheet({ group }: { group: Named }) {
  const desk = useDesk();
  const { view } = desk;
  const { SeatTools } = hostPartIn(view);
  return (
    <DeskSheet title={group.name}>
      <NameTools of={group} />
      {SeatTools && <SeatTools seat={group} />}
      {!isHelper(view) && seats(view).length > 1 && (
        <Action
          icon={Merge}
          label={t("groupSheet.merge")}
          onClick={() => desk.open(<MergeSheet gone={group} />)}
        />
      )}
      {!isHelper(view) && (
        <Action
          icon={Trash2}
          label={t("groupSheet.delete")}
          onClick={() => desk.closeAfter(deleteGroup(desk, group))}
        />
      )}
    </DeskSheet>
  );
}

function MergeSheet({ gone }: { gone: Named }) {
  const desk = useDesk();
  return (
    <DeskSheet tall title={t("groupSheet.into")}>
      <GroupRows
        groups={seats(desk.view).filter((group) => group.id !== gone.id)}
        onPick={(kept) => desk.closeAfter(merge(desk, gone, kept))}
      />
    </DeskSheet>
  );
}
