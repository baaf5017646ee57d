import { useRef, useState } from "preact/hooks";
import type { Refusal } from "../../protocol";
import { LARGEST_MEDIA_FILE } from "../constants";
import { refusalTexts } from "../i18n/refusals";
import { t } from "./locales";
import { upload } from "./upload";
import "./refusals";

export interface Upload {
  /** From 0 to 1 while a file is on its way. */
  progress: number | null;
  error: string | null;
  send(path: string, file: File): void;
  cancel(): void;
}

/** A page's files take turns, since the server takes only a few at once. */
let queue = Promise.resolve();

/** Follows the latest file only. It outlives its component, so that closing a form loses no upload. */
export function useUpload<T>(onDone: (value: T, file: File) => void): Upload {
  const [state, setState] = useState<number | Refusal | null>(null);
  const running = useRef<AbortController | null>(null);
  const done = useRef(onDone);
  done.current = onDone;

  const cancel = () => {
    running.current?.abort();
    setState(null);
  };
  const send = (path: string, file: File) => {
    cancel();
    if (file.size > LARGEST_MEDIA_FILE) return setState("too_large");
    running.current = new AbortController();
    const { signal } = running.current;
    setState(0);
    queue = queue.then(async () => {
      if (signal.aborted) return;
      const result = await upload<T>(path, file, setState, signal);
      if (signal.aborted) return;
      setState(result.refusal ?? null);
      if (result.refusal === undefined) done.current(result.value, file);
    });
  };
  return {
    progress: typeof state === "number" ? state : null,
    error: typeof state === "string" ? worded(state) : null,
    send,
    cancel,
  };
}

function worded(refusal: Refusal): string {
  if (refusal === "too_large") return t("upload.tooLarge", { megabytes: LARGEST_MEDIA_FILE / 2 ** 20 });
  return refusal === "bad_picture" ? t("upload.badPicture") : refusalTexts()[refusal];
}
