import { FEWEST_SEATS, MOST_GROUPS } from "../../../platform/constants";
import type { RoomInfo } from "../../../protocol";
import { Choice } from "../controls/Choice";
import { Stepper } from "../controls/Stepper";
import { useDraft } from "../controls/useDraft";
import { Warning } from "../controls/Warning";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import { CapacityStepper } from "./CapacityStepper";
import { reseat } from "./reseat";

interface Props {
  /** What each way of taking part means in this game. */
  seatings: Record<RoomInfo["seating"], string[]>;
  /** What else a change of seating undoes. */
  alsoUndone?: string;
  /** Shown while people are to play individually. */
  individualWarning?: string | false;
}

/** How many come, and whether they play alone or by tables. */
export function Crowd({ seatings, alsoUndone = "", individualWarning }: Props) {
  const desk = useDesk();
  const door = desk.view.room as RoomInfo;

  const [expected, setExpected] = useDraft(door.expected_groups, (next) =>
    desk.send({ type: "set_seating", seating: "groups", expected_groups: next }),
  );
  const [seating, setSeating] = useDraft(door.seating, (next) => reseat(desk, next, expected, alsoUndone));

  return (
    <>
      <Choice legend={t("crowd.seating")} options={seatings} value={seating} onChange={setSeating} />
      <CapacityStepper />
      {door.seating === "groups" && (
        <Stepper
          label={t("crowd.expected")}
          value={expected}
          min={FEWEST_SEATS}
          max={Math.min(door.capacity, MOST_GROUPS)}
          onChange={setExpected}
        />
      )}
      {seating === "individual" && individualWarning && <Warning>{individualWarning}</Warning>}
    </>
  );
}
