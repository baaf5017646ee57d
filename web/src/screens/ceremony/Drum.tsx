import { Paper } from "../../platform/art/paper";
import { beater, drum } from "./art";
import "./Drum.css";

export function Drum() {
  return (
    <svg class="art ceremony-drum" viewBox="-85 -75 170 142" aria-hidden="true">
      <Paper of={drum} />
      {[-1, 1].map((side) => (
        <Paper key={side} x={76 * side} y={-48} flip={side > 0}>
          <g class="ceremony-beater" data-late={side > 0}>
            <Paper of={beater} />
          </g>
        </Paper>
      ))}
    </svg>
  );
}
