import { Megaphone, Skull } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import type { Named } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Peek } from "../../../../screens/host/overlays/Peek";
import { removeSeat, reveal } from "../../../../screens/host/people/seatEdits";
import { isHelper, removable, revealable } from "../../../../screens/host/roster";
import { useDesk } from "../../../../screens/host/useDesk";
import { roleNames } from "../../terms";
import { Portrait } from "../controls/Portrait";

const text = words(
  { see: "Rolünü gör", reveal: "Rolünü herkese aç", remove: "Oyundan çıkar" },
  { see: "See the role", reveal: "Reveal the role to all", remove: "Remove from the game" },
);

/** What can be done with a seat, be it one person's or a group's. */
export function SeatTools({ seat }: { seat: Named }) {
  const t = text();
  const desk = useDesk();
  const role = desk.view.roles?.[seat.id];
  const house = desk.view.houses?.[seat.id];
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
    </>
  );
}
