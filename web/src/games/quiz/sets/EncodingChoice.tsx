import type { ImportOptions } from "../../../protocol";
import { t } from "./locales";

type Encoding = NonNullable<ImportOptions["encoding"]>;

const ENCODINGS: Record<
  Encoding,
  [
    script:
      | "label"
      | "refused"
      | "detected"
      | "turkish"
      | "western"
      | "central"
      | "cyrillic"
      | "greek"
      | "arabic"
      | "any",
    system: string,
  ]
> = {
  cp1254: ["turkish", "Windows"],
  "mac-turkish": ["turkish", "Mac"],
  cp857: ["turkish", "DOS"],
  cp1252: ["western", "Windows"],
  "mac-roman": ["western", "Mac"],
  cp1250: ["central", "Windows"],
  cp1251: ["cyrillic", "Windows"],
  "koi8-r": ["cyrillic", "KOI8-R"],
  cp1253: ["greek", "Windows"],
  cp1256: ["arabic", "Windows"],
  "utf-8": ["any", "UTF-8"],
  "utf-16": ["any", "UTF-16"],
};

interface Props {
  chosen: Encoding | null;
  refused: boolean;
  onChoose(encoding: Encoding | null): void;
}

/** A text file does not say how its letters are encoded, and a short one can be misjudged. */
export function EncodingChoice({ chosen, refused, onChoose }: Props) {
  return (
    <label class="desk-labelled">
      <span class="desk-hint">{refused ? t("encodingChoice.refused") : t("encodingChoice.label")}</span>
      <select
        class="field"
        value={chosen ?? ""}
        onChange={(event) => onChoose((event.currentTarget.value as Encoding) || null)}
      >
        <option value="">{t("encodingChoice.detected")}</option>
        {Object.entries(ENCODINGS).map(([encoding, [script, system]]) => (
          <option key={encoding} value={encoding}>{`${t(`encodingChoice.${script}`)} (${system})`}</option>
        ))}
      </select>
    </label>
  );
}
