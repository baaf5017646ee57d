import { words } from "../../../platform/i18n/language";
import { Stepper } from "../controls/Stepper";
import { useDraft } from "../controls/useDraft";
import { useDesk } from "../useDesk";
import { FEWEST_SEATS, MOST_PEOPLE } from "./limits";

const label = words("Oyuncu sayısı", "Number of players");

export function CapacityStepper() {
  const desk = useDesk();
  const { room, headcount = 0 } = desk.view;
  const [capacity, setCapacity] = useDraft(room?.capacity ?? FEWEST_SEATS, (next) =>
    desk.send({ type: "set_capacity", capacity: next }),
  );
  const fewest = Math.max(FEWEST_SEATS, headcount);
  return <Stepper label={label()} value={capacity} min={fewest} max={MOST_PEOPLE} onChange={setCapacity} />;
}
