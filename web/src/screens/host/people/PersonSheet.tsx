import { DoorOpen, Hand, QrCode } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { inGroups } from "../../../platform/net/reading";
import { Action } from "../controls/Action";
import { hostPartIn } from "../hostPart";
import { NameTools } from "../names/NameTools";
import { DeskSheet } from "../overlays/DeskSheet";
import { isHelper, mayActFor } from "../roster";
import { useDesk } from "../useDesk";
import { offerRescue } from "./RescueSheet";
import { kick } from "./seatEdits";

const text = words(
  { rescue: "Başka telefona taşı", act: "Onun yerine oyna", kick: "Odadan at" },
  { rescue: "Move to another phone", act: "Act for them", kick: "Kick out" },
);

export function PersonSheet({ id }: { id: string }) {
  const t = text();
  const desk = useDesk();
  const { view } = desk;
  const member = view.members?.[id];
  const { SeatTools } = hostPartIn(view);
  if (!member) return null;
  return (
    <DeskSheet title={member.name}>
      <NameTools of={member} />
      <Action icon={QrCode} label={t.rescue} onClick={() => offerRescue(desk, member)} />
      {mayActFor(view, id) && <Action icon={Hand} label={t.act} onClick={() => desk.actFor(id)} />}
      {SeatTools && member.seat && !inGroups(view) && (
        <SeatTools seat={{ id: member.seat, name: member.name }} />
      )}
      {!isHelper(view) && (
        <Action icon={DoorOpen} label={t.kick} onClick={() => desk.closeAfter(kick(desk, member))} />
      )}
    </DeskSheet>
  );
}
