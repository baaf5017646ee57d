import { useId } from "preact/hooks";
import { LONGEST_HEADING } from "../../../platform/constants";

interface Props {
  label: string;
  hint?: string;
  placeholder?: string;
  value: string;
  onChange(value: string): void;
}

/** A name or a heading. */
export function TextLine({ label, hint, placeholder, value, onChange }: Props) {
  const hintId = useId();
  return (
    <div>
      <label class="desk-labelled">
        {label}
        <input
          class="field"
          autocomplete="off"
          maxLength={LONGEST_HEADING}
          placeholder={placeholder}
          aria-describedby={hint && hintId}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value.replace(/\p{Cc}/gu, " "))}
        />
      </label>
      {hint && (
        <p id={hintId} class="desk-hint">
          {hint}
        </p>
      )}
    </div>
  );
}
