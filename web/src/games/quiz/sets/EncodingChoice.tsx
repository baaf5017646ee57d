import { words } from "../../../platform/i18n/language";
import type { ImportOptions } from "../../../protocol";

type Encoding = NonNullable<ImportOptions["encoding"]>;

const text = words(
  {
    label: "Harfler bozuksa dosyanın dilini seç",
    refused: "Dosya doğruysa harfleri yanlış okunmuş olabilir. Dilini seç",
    detected: "Otomatik",
    turkish: "Türkçe",
    western: "Batı Avrupa",
    central: "Orta Avrupa",
    cyrillic: "Kiril",
    greek: "Yunanca",
    arabic: "Arapça",
    any: "Her dil",
  },
  {
    label: "If letters look wrong, choose the file's language",
    refused: "If the file is right, its letters may have been misread. Choose its language",
    detected: "Automatic",
    turkish: "Turkish",
    western: "Western European",
    central: "Central European",
    cyrillic: "Cyrillic",
    greek: "Greek",
    arabic: "Arabic",
    any: "Any language",
  },
);

const ENCODINGS: Record<Encoding, [script: keyof ReturnType<typeof text>, system: string]> = {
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
  const t = text();
  return (
    <label class="desk-labelled">
      <span class="desk-hint">{refused ? t.refused : t.label}</span>
      <select
        class="field"
        value={chosen ?? ""}
        onChange={(event) => onChoose((event.currentTarget.value as Encoding) || null)}
      >
        <option value="">{t.detected}</option>
        {Object.entries(ENCODINGS).map(([encoding, [script, system]]) => (
          <option key={encoding} value={encoding}>{`${t[script]} (${system})`}</option>
        ))}
      </select>
    </label>
  );
}
