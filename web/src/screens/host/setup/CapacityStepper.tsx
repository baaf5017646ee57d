import { FEWEST_SEATS, MOST_PEOPLE } from "../../../platform/constants";
import { Stepper } from "../controls/Stepper";
import { useDraft } from "../controls/useDraft";
import { t } from "../locales";
import { useDesk } from "../useDesk";

export function CapacityStepper() {
  const desk = useDesk();
  const { room, headcount = 0 } = desk.view;
  const [capacity, setCapacity] = useDraft(room?.capacity ?? FEWEST_SEATS, (next) =>
    desk.send({ type: "set_capacity", capacity: next }),
  );
  const fewest = Math.max(FEWEST_SEATS, headcount);
  return (
    <Stepper
      label={t("capacityStepper.label")}
      value={capacity}
      min={fewest}
      max={MOST_PEOPLE}
      onChange={setCapacity}
    />
  );
}
