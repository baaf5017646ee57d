import { times } from "../../standings/scores";
import "./WeightChoice.css";

const WEIGHTS = [0, 0.5, 1, 2, 3];

export function WeightChoice(props: { legend: string; value: number; onChange(weight: number): void }) {
  const { legend, value, onChange } = props;
  return (
    <fieldset class="desk-weights">
      <legend>{legend}</legend>
      <div>
        {[...new Set([...WEIGHTS, value])].map((weight) => (
          <button
            key={weight}
            type="button"
            class="button"
            aria-pressed={weight === value}
            onClick={() => onChange(weight)}
          >
            {times(weight)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
