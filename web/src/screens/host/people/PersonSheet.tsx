import { DoorOpen, Hand, QrCode } from "lucide-preact";
import { inGroups } from "../../../platform/net/reading";
import { MuteButton } from "../../talk/host/ChannelsSheet";
import { Action } from "../controls/Action";
import { hostPartIn } from "../hostPart";
import { t } from "../locales";
import { NameTools } from "../names/NameTools";
import { DeskSheet } from "../overlays/DeskSheet";
import { isHelper, mayActFor } from "../roster";
import { useDesk } from "../useDesk";
import { offerRescue } from "./RescueSheet";
import { kick } from "./seatEdits";

export function PersonSheet({ id }: { id: string }) {
  const desk = useDesk();
  const { view } = desk;
  const member = view.members?.[id];
  const { SeatTools } = hostPartIn(view);
  if (!member) return null;
  return (
    <DeskSheet title={member.name}>
      <NameTools of={member} />
      <Action icon={QrCode} label={t("personSheet.rescue")} onClick={() => offerRescue(desk, member)} />
      {mayActFor(view, id) && (
        <Action icon={Hand} label={t("personSheet.act")} onClick={() => desk.actFor(id)} />
      )}
      {SeatTools && member.seat && !inGroups(view) && (
        <SeatTools seat={{ id: member.seat, name: member.name }} />
      )}
      <MuteButton member={id} />
      {!isHelper(view) && (
        <Action
          icon={DoorOpen}
          label={t("personSheet.kick")}
          onClick={() => desk.closeAfter(kick(desk, member))}
        />
      )}
    </DeskSheet>
  );
}
