import { hostPartIn } from "../hostPart";
import { useDesk } from "../useDesk";

/** Whatever the game has to say of a seat, after its name. */
export function SeatTag({ seat }: { seat: string | null }) {
  const Tag = hostPartIn(useDesk().roll).SeatTag;
  return Tag ? <Tag seat={seat} /> : null;
}
