import { useState } from "preact/hooks";
import { language } from "../../../../platform/i18n/language";
import { LONGEST_LABEL } from "../../constants";
import { readAmount } from "../amounts";
import { amount } from "../wording";

interface Props<Value> {
  label: string;
  value: Value | undefined;
  invalid?: boolean;
  onChange(value: Value): void;
}

export function LabelField({ label, value = "", onChange }: Props<string>) {
  return (
    <label class="desk-labelled">
      {label}
      <input
        class="field"
        maxLength={LONGEST_LABEL}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** Gives null while it is empty, and NaN for what is no number. */
export function AmountField({ label, value, invalid, onChange }: Props<number | null>) {
  const [typed, setTyped] = useState(Number.isFinite(value) ? amount(value ?? 0) : "");
  const type = (text: string) => {
    setTyped(text);
    onChange(text.trim() ? readAmount(text, language.value) : null);
  };
  return (
    <label class="desk-labelled">
      {label}
      <input
        class="field"
        maxLength={LONGEST_LABEL}
        aria-invalid={invalid}
        value={typed}
        onInput={(event) => type(event.currentTarget.value)}
      />
    </label>
  );
}

/** One of a few values, all in sight. */
export function OneOf<Value>({
  label,
  value,
  invalid,
  among,
  onChange,
}: Props<Value> & { among: [Value, string][] }) {
  return (
    <fieldset class="sets-one-of">
      <legend>{label}</legend>
      {among.map(([one, text]) => (
        <button
          key={text}
          type="button"
          class="button"
          aria-pressed={one === value}
          aria-invalid={invalid}
          onClick={() => onChange(one)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}
