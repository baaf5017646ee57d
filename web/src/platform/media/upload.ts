import type { MediaSize } from "../../protocol";
import type { Result } from "../net/api";

/** Only the account that uploaded it can fetch it here. */
export const ownMedia = (id: string, size: MediaSize = "small") => `/api/media/${id}/${size}`;

/** Posts a file as the body. `fetch` would tell no progress. */
export function upload<T>(
  path: string,
  file: Blob,
  onProgress?: (share: number) => void,
  signal?: AbortSignal,
): Promise<Result<T>> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", `/api/${path}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(total ? loaded / total : 0);
    request.onloadend = () => {
      const { status, response } = request;
      resolve(
        status === 200 && response ? { value: response } : { refusal: response?.refusal ?? "unavailable" },
      );
    };
    signal?.addEventListener("abort", () => request.abort());
    request.send(file);
  });
}
