import { useState } from "preact/hooks";
import { LONGEST_PASSWORD } from "../../../platform/constants";
import { Toggle } from "../controls/Toggle";
import { t } from "../locales";

interface Props {
  label: string;
  /** Tells a password manager whether to fill one in or to offer one. */
  kind: "current" | "new";
  hint?: string;
  value: string;
  onChange(value: string): void;
}

export function PasswordField({
  label,
  kind,
  hint,
  value,
  onChange,
  legible,
}: Props & { legible?: boolean }) {
  return (
    <>
      <label class="desk-labelled">
        {label}
        <input
          class="field"
          {...(legible ? { type: "text" } : { type: "password" })}
          autocomplete={`${kind}-password`}
          autocapitalize="none"
          required
          maxLength={LONGEST_PASSWORD}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {hint && <p class="desk-hint">{hint}</p>}
    </>
  );
}

/** With a switch that shows what has been typed, so that it need not be typed twice. */
export function ShowablePasswordField(field: Props) {
  const [legible, setLegible] = useState(false);
  return (
    <>
      <PasswordField {...field} legible={legible} />
      <Toggle label={t("passwordField.show")} on={legible} onChange={setLegible} />
    </>
  );
}
