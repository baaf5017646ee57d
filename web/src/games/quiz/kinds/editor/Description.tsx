import { LONGEST_DESCRIPTION } from "../../../../platform/constants";
import type { Picture } from "../../../../protocol";
import { t } from "../locales";

interface Props {
  label: string;
  picture: Picture;
  onChange(picture: Picture): void;
}

/** What a screen reader says of a picture. */
export function Description({ label, picture, onChange }: Props) {
  return (
    <input
      class="field sets-description"
      aria-label={label}
      placeholder={t("fields.describe")}
      maxLength={LONGEST_DESCRIPTION}
      value={picture.description}
      onInput={(event) => onChange({ ...picture, description: event.currentTarget.value })}
    />
  );
}
