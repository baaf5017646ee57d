import { type LucideIcon, RefreshCw, Trash2, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "./locales";
import type { Upload } from "./useUpload";
import "./FileDrop.css";

interface Props {
  label: string;
  icon: LucideIcon;
  accept: string;
  /** One square button while it is empty, for a row of a list. */
  compact?: boolean;
  upload: Upload;
  onFile(file: File): void;
  onRemove(): void;
  /** What has been chosen, if anything. */
  children?: ComponentChildren;
}

/** Takes a file that is chosen, dropped on it, or pasted while it has the focus or the pointer. */
export function FileDrop({ label, icon: Icon, accept, compact, upload, onFile, onRemove, children }: Props) {
  const zone = useRef<HTMLDivElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const [over, setOver] = useState(false);
  const take = (files: FileList | null | undefined) => files?.[0] && onFile(files[0]);

  useEffect(() => {
    const paste = (event: ClipboardEvent) => {
      const meant =
        document.querySelector(".file-drop:hover") ?? document.activeElement?.closest(".file-drop");
      if (meant !== zone.current || !event.clipboardData?.files.length) return;
      event.preventDefault();
      take(event.clipboardData.files);
    };
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  });

  const { progress, error } = upload;
  const busy = progress !== null;
  const status = progress === 1 ? t("upload.working") : t("upload.sending");
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: its button does the same for a keyboard */}
      <div
        ref={zone}
        class="file-drop"
        data-compact={compact || undefined}
        data-filled={!!children || busy || undefined}
        data-over={over || undefined}
        onDragOver={(event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          take(event.dataTransfer?.files);
        }}
      >
        {busy ? (
          <label class="file-drop-progress">
            <span class={compact ? "visually-hidden" : undefined}>{status}</span>
            <progress value={progress} />
          </label>
        ) : (
          children
        )}
        <button
          ref={opener}
          type="button"
          class={children ? "button quiet" : "file-drop-open"}
          hidden={busy}
          aria-label={children ? t("upload.replaceOf", { label }) : compact ? label : undefined}
          title={children ? t("upload.replace") : compact ? label : undefined}
          onClick={() => chooser.current?.click()}
        >
          {children ? <RefreshCw aria-hidden="true" /> : <Icon aria-hidden="true" />}
          {!children && !compact && (
            <span>
              <b>{label}</b> <small>{t("upload.hint")}</small>
            </span>
          )}
        </button>
        {(children || busy) && (
          <button
            type="button"
            class="button quiet"
            aria-label={busy ? t("upload.cancel") : t("upload.removeOf", { label })}
            onClick={() => {
              upload.cancel();
              if (!busy) onRemove();
              opener.current?.focus();
            }}
          >
            {busy ? <X aria-hidden="true" /> : <Trash2 aria-hidden="true" />}
          </button>
        )}
        <input
          ref={chooser}
          type="file"
          hidden
          accept={accept}
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            // Or else the same file could not be chosen again.
            currentTarget.value = "";
          }}
        />
      </div>
      {error && (
        <p class="refusal file-drop-error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}
