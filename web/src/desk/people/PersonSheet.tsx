import { DoorOpen } from "lucide-preact";
import { words } from "../../lang/language";
import { inGroups } from "../../net/reading";
import { Action } from "../controls/Action";
import { DeskSheet } from "../overlays/DeskSheet";
import { useDesk } from "../useDesk";
import { RenameForm } from "./RenameForm";
import { SeatTools } from "./SeatTools";
import { kick } from "./seatEdits";

const kickOut = words("Odadan at", "Kick out");

export function PersonSheet({ id }: { id: string }) {
  const desk = useDesk();
  const member = desk.view.members?.[id];
  if (!member) return null;
  return (
    <DeskSheet title={member.name}>
      <RenameForm name={member.name} command={(name) => ({ type: "rename", member: id, name })} />
      {member.seat && !inGroups(desk.view) && <SeatTools seat={{ id: member.seat, name: member.name }} />}
      <Action icon={DoorOpen} label={kickOut()} onClick={() => desk.closeAfter(kick(desk, member))} />
    </DeskSheet>
  );
}
