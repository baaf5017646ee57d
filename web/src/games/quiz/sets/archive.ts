import { LARGEST_ARCHIVE } from "../../../platform/constants";
import type { Result } from "../../../platform/net/api";
import type { Imported, Unpacking } from "../../../protocol";
import { NOTHING_READ, tooLarge } from "./api";
import "../../../platform/media/refusals";

export const isArchive = (file: File) => /\.zip$/i.test(file.name);
export const archiveFile = (id: string) => `/api/library/sets/${id}/archive.zip`;

/** Stores a set's pictures and sounds, and reads its questions. The server answers with a line for each step. */
export function readArchive(
  file: File,
  onStep: (step: Unpacking) => void,
): Promise<Result<Imported & { title?: string | null }>> {
  if (file.size > LARGEST_ARCHIVE) return Promise.resolve(tooLarge(LARGEST_ARCHIVE));
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    const lastLine = (): Unpacking | undefined => {
      try {
        return JSON.parse(request.responseText.trim().split("\n").pop() ?? "");
      } catch {
        return undefined; // Half a line, or a proxy's page.
      }
    };
    request.open("POST", "/api/library/archive");
    request.onprogress = () => {
      const step = lastLine();
      if (step?.of) onStep(step);
    };
    request.onloadend = () => {
      const { questions, title, refusal } = lastLine() ?? {};
      resolve(
        questions ? { value: { ...NOTHING_READ, questions, title } } : { refusal: refusal ?? "unavailable" },
      );
    };
    request.send(file);
  });
}
