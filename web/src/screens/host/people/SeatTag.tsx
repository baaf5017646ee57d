import { Hourglass, Skull } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { inVampirGame } from "../roster";
import { useDesk } from "../useDesk";

const text = words({ dead: "ölü", next: "sonraki oyunda" }, { dead: "dead", next: "next game" });

/** Marks a seat that is out of the running game. */
export function SeatTag({ seat }: { seat: string | null }) {
  const { roll } = useDesk();
  const house = roll.houses?.[seat ?? ""];
  if (!inVampirGame(roll) || house?.alive) return null;
  return (
    <span class="desk-tag">
      {house ? <Skull size={16} /> : <Hourglass size={16} />}
      {house ? text().dead : text().next}
    </span>
  );
}
