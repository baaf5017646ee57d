import type { ComponentProps } from "preact";
import "../host/desk.css";

type Passed =
  "required" | "maxLength" | "autocomplete" | "autocapitalize" | "pattern" | "inputMode" | "placeholder";

interface Props extends Pick<ComponentProps<"input">, Passed> {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function TextField({ label, onChange, ...input }: Props) {
  return (
    <label class="desk-labelled">
      {label}
      <input class="field" {...input} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}
