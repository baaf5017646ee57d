import { LONGEST_URL } from "../../../platform/constants";
import { TextField } from "../../site/TextField";

export function AddressField(props: {
  label: string;
  required?: boolean;
  value: string;
  onChange(value: string): void;
}) {
  return (
    <TextField
      {...props}
      inputMode="url"
      autocapitalize="none"
      placeholder="https://"
      maxLength={LONGEST_URL}
    />
  );
}
