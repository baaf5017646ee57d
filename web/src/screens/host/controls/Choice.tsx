import { useId } from "preact/hooks";
import "./Choice.css";

interface Props<T extends string> {
  legend: string;
  /** Each value's label, and what it means if that needs saying. */
  options: Record<T, readonly string[]>;
  value: T;
  barred?: T | false;
  onChange(value: NoInfer<T>): void;
}

/** One out of a few. */
export function Choice<T extends string>({ legend, options, value, barred, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset class="desk-choice">
      <legend>{legend}</legend>
      {(Object.keys(options) as T[]).map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            disabled={option === barred}
            onChange={() => onChange(option)}
          />
          <span>
            <strong>{options[option][0]}</strong> <span class="desk-hint">{options[option][1]}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
