import { LogIn, Merge, Trash2 } from "lucide-preact";
import { NewGroupSheet } from "../../../games/werewolf/host/people/NewGroupSheet";
import { SeatTools } from "../../../games/werewolf/host/people/SeatTools";
import { words } from "../../../platform/i18n/language";
import type { Named } from "../../../protocol";
import { Action } from "../controls/Action";
import { NameTools } from "../names/NameTools";
import { DeskSheet } from "../overlays/DeskSheet";
import { isHelper, mayAddGroup, people, seats } from "../roster";
import { useDesk } from "../useDesk";
import { GroupRows } from "./GroupRows";
import { deleteGroup, merge } from "./groupEdits";

const text = words(
  {
    bringIn: "Bir rolle oyuna al",
    merge: "Başka grupla birleştir",
    delete: "Grubu sil",
    into: "Hangi gruba katılsın?",
  },
  {
    bringIn: "Bring in with a role",
    merge: "Merge into another group",
    delete: "Delete the group",
    into: "Which group stays?",
  },
);

export function GroupSheet({ group }: { group: Named }) {
  const t = text();
  const desk = useDesk();
  const { view } = desk;
  const bringIn = () => {
    const members = people(view).filter((member) => member.seat === group.id);
    desk.open(<NewGroupSheet name={group.name} members={members.map((member) => member.id)} />);
  };
  return (
    <DeskSheet title={group.name}>
      <NameTools of={group} />
      <SeatTools seat={group} />
      {mayAddGroup(view) && !view.houses?.[group.id] && (
        <Action icon={LogIn} label={t.bringIn} onClick={bringIn} />
      )}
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
