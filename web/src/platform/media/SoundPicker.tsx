import { Music } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Clip } from "../../protocol";
import { LATEST_CLIP_START, LONGEST_CLIP_SECONDS } from "../constants";
import { FileDrop } from "./FileDrop";
import { t } from "./locales";
import { ownMedia } from "./upload";
import { useUpload } from "./useUpload";
import "./SoundPicker.css";

interface Props {
  label: string;
  value: Clip | null | undefined;
  onChange(clip: Clip | null): void;
}

/** Uploads a sound. The server keeps only the clip, so its start can be moved while the page has the file. */
export function SoundPicker({ label, value, onChange }: Props) {
  const [source, setSource] = useState<{ id: string; file: File } | null>(null);
  const [start, setStart] = useState("0");
  const upload = useUpload<Clip>((clip, file) => {
    setSource({ id: clip.id, file });
    onChange(clip);
  });
  const send = (file: File, seconds: number) => {
    setStart(String(seconds));
    upload.send(`media/sounds?start=${seconds}`, file);
  };
  return (
    <>
      <FileDrop
        label={label}
        icon={Music}
        accept=".mp3,.m4a,.wav,.ogg,.opus,.flac,.aac,.amr,.3gp,audio/*"
        upload={upload}
        onFile={(file) => send(file, 0)}
        onRemove={() => onChange(null)}
      >
        {value && (
          // biome-ignore lint/a11y/useMediaCaption: the host's own upload, of which we have no text
          <audio class="sound-preview" controls aria-label={label} src={ownMedia(value.id)} />
        )}
      </FileDrop>
      {source && source.id === value?.id && (
        <div class="sound-start">
          <label>
            {t("soundPicker.start")}
            <input
              class="field"
              type="number"
              inputMode="decimal"
              min={0}
              max={LATEST_CLIP_START}
              step="any"
              value={start}
              onInput={(event) => setStart(event.currentTarget.value)}
            />
          </label>
          <button
            type="button"
            class="button"
            onClick={() => send(source.file, Math.min(Math.max(Number(start) || 0, 0), LATEST_CLIP_START))}
          >
            {t("soundPicker.cut")}
          </button>
          <small class="muted">{t("soundPicker.length", { seconds: LONGEST_CLIP_SECONDS })}</small>
        </div>
      )}
    </>
  );
}
