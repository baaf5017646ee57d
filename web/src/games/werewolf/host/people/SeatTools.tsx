import { LogIn, Megaphone, Skull } from "lucide-preact";
import { inGroups } from "../../../../platform/net/reading";
import type { Named } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Peek } from "../../../../screens/host/overlays/Peek";
import { isHelper, people } from "../../../../screens/host/roster";
import { roleName } from "../../terms";
import { Portrait } from "../controls/Portrait";
import { t } from "../locales";
import { mayAddGroup, mayRemove, revealable } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { NewGroupSheet } from "./NewGroupSheet";
import { removeSeat, reveal } from "./seatEdits";

/** What can be done with a seat, be it one person's or a group's. */
export function SeatTools({ seat }: { seat: Named }) {
  const desk = useWerewolfDesk();
  const role = desk.view.roles?.[seat.id];
  const house = desk.view.houses?.[seat.id];
  const bringIn = () => {
    const members = people(desk.view).filter((member) => member.seat === seat.id);
    desk.open(<NewGroupSheet name={seat.name} members={members.map((member) => member.id)} />);
  };
  if (isHelper(desk.view)) return null;
  return (
    <>
      {role && (
        <Peek label={t("seatTools.see")}>
          <p class="desk-line">
            <Portrait of={role} />
            {seat.name}: <strong>{roleName(role)}</strong>
          </p>
        </Peek>
      )}
      {house && revealable(desk.view, house) && (
        <Action
          icon={Megaphone}
          label={t("seatTools.reveal")}
          onClick={() => desk.closeAfter(reveal(desk, seat))}
        />
      )}
      {mayRemove(desk.view, seat.id) && (
        <Action
          icon={Skull}
          label={t("seatTools.remove")}
          onClick={() => desk.closeAfter(removeSeat(desk, seat))}
        />
      )}
      {inGroups(desk.view) && mayAddGroup(desk.view) && !house && (
        <Action icon={LogIn} label={t("seatTools.bringIn")} onClick={bringIn} />
      )}
    </>
  );
}
