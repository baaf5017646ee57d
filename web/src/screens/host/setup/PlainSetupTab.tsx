import { CapacityStepper } from "./CapacityStepper";

/** For a game that has nothing to set up. */
export function PlainSetupTab() {
  return (
    <div class="desk-card">
      <CapacityStepper />
    </div>
  );
}
