import { useId } from "preact/hooks";
import "./Toggle.css";

interface Props {
  label: string;
  hint?: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Toggle({ label, hint, on, onChange }: Props) {
  const hintId = useId();
  return (
    <div>
      <button
        type="button"
        class="desk-toggle"
        role="switch"
        aria-checked={on}
        aria-describedby={hint && hintId}
        onClick={() => onChange(!on)}
      >
        {label}
      </button>
      {hint && (
        <p id={hintId} class="desk-hint">
          {hint}
        </p>
      )}
    </div>
  );
}
