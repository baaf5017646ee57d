import { useComputed } from "@preact/signals";
import { Hourglass, Skull } from "lucide-preact";
import { inPlay } from "../../../../screens/host/roster";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";

/** Marks a seat that is out of the running game. */
export function OutOfPlayTag({ seat }: { seat: string | null }) {
  const desk = useWerewolfDesk();
  // Only this field, so that a vote redraws no list of people.
  const house = useComputed(() => desk.view.houses).value?.[seat ?? ""];
  if (!inPlay(desk.roll) || house?.alive) return null;
  return (
    <span class="desk-tag">
      {house ? <Skull size={16} /> : <Hourglass size={16} />}
      {house ? t("outOfPlayTag.dead") : t("outOfPlayTag.next")}
    </span>
  );
}
