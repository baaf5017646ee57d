import { ImagePlus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Picture } from "../../protocol";
import { FileDrop } from "./FileDrop";
import { t } from "./locales";
import { ownMedia } from "./upload";
import { useUpload } from "./useUpload";
import "./PicturePicker.css";

interface Props {
  /** What the picture is for, such as "Logo". */
  label: string;
  value: Picture | null | undefined;
  compact?: boolean;
  onChange(picture: Picture | null): void;
}

/** Uploads a picture to the account's library. Whatever names it must be saved for it to be kept. */
export function PicturePicker({ label, value, compact, onChange }: Props) {
  const upload = useUpload<Picture>((picture) => onChange(picture));
  const [failed, setFailed] = useState("");
  return (
    <FileDrop
      label={label}
      icon={ImagePlus}
      accept=".jpg,.jpeg,.png,.webp,.gif,.heic,.heif,.avif,.bmp,image/*"
      compact={compact}
      upload={upload}
      onFile={(file) => upload.send("media/pictures", file)}
      onRemove={() => onChange(null)}
    >
      {value && (
        <span class="picture-preview" data-compact={compact || undefined}>
          {failed === value.id ? (
            <small class="refusal">{t("upload.missing")}</small>
          ) : (
            <img
              src={ownMedia(value.id, compact ? "tiny" : "small")}
              alt={value.description || label}
              draggable={false}
              onError={() => setFailed(value.id)}
            />
          )}
        </span>
      )}
    </FileDrop>
  );
}
