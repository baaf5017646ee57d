import { Merge, Trash2 } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import type { Named } from "../../../protocol";
import { Action } from "../controls/Action";
import { hostPartIn } from "../hostPart";
import { NameTools } from "../names/NameTools";
import { DeskSheet } from "../overlays/DeskSheet";
import { isHelper, seats } from "../roster";
import { useDesk } from "../useDesk";
import { GroupRows } from "./GroupRows";
import { deleteGroup, merge } from "./groupEdits";

const text = words(
  {
    merge: "Başka grupla birleştir",
    delete: "Grubu sil",
    into: "Hangi gruba katılsın?",
  },
  {
    merge: "Merge into another group",
    delete: "Delete the group",
    into: "Which group stays?",
  },
);

export function GroupSheet({ group }: { group: Named }) {
  const t = text();
  const desk = useDesk();
  const { view } = desk;
  const { SeatTools } = hostPartIn(view);
  return (
    <DeskSheet title={group.name}>
      <NameTools of={group} />
      {SeatTools && <SeatTools seat={group} />}
      {!isHelper(view) && seats(view).length > 1 && (
        <Action icon={Merge} label={t.merge} onClick={() => desk.open(<MergeSheet gone={group} />)} />
      )}
      {!isHelper(view) && (
        <Action icon={Trash2} label={t.delete} onClick={() => desk.closeAfter(deleteGroup(desk, group))} />
      )}
    </DeskSheet>
  );
}

function MergeSheet({ gone }: { gone: Named }) {
  const desk = useDesk();
  return (
    <DeskSheet tall title={text().into}>
      <GroupRows
        groups={seats(desk.view).filter((group) => group.id !== gone.id)}
        onPick={(kept) => desk.closeAfter(merge(desk, gone, kept))}
      />
    </DeskSheet>
  );
}
