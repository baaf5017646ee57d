import { LogIn, Megaphone, Skull } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import { inGroups } from "../../../../platform/net/reading";
import type { Named } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Peek } from "../../../../screens/host/overlays/Peek";
import { isHelper, people } from "../../../../screens/host/roster";
import { roleNames } from "../../terms";
import { Portrait } from "../controls/Portrait";
import { mayAddGroup, removable, revealable } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { NewGroupSheet } from "./NewGroupSheet";
import { removeSeat, reveal } from "./seatEdits";

const text = words(
  { see: "Rolünü gör", reveal: "Rolünü herkese aç", remove: "Oyundan çıkar", bringIn: "Bir rolle oyuna al" },
  {
    see: "See the role",
    reveal: "Reveal the role to all",
    remove: "Remove from the game",
    bringIn: "Bring in with a role",
  },
);

/** What can be done with a seat, be it one person's or a group's. */
export function SeatTools({ seat }: { seat: Named }) {
  const t = text();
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
        <Peek label={t.see}>
          <p class="desk-line">
            <Portrait of={role} />
            {seat.name}: <strong>{roleNames()[role]}</strong>
          </p>
        </Peek>
      )}
      {house && revealable(desk.view, house) && (
        <Action icon={Megaphone} label={t.reveal} onClick={() => desk.closeAfter(reveal(desk, seat))} />
      )}
      {removable(desk.view, seat.id) && (
        <Action icon={Skull} label={t.remove} onClick={() => desk.closeAfter(removeSeat(desk, seat))} />
      )}
      {inGroups(desk.view) && mayAddGroup(desk.view) && !house && (
        <Action icon={LogIn} label={t.bringIn} onClick={bringIn} />
      )}
    </>
  );
}
