import { asCode } from "../../../platform/net/api";
import { newSetId } from "./api";

/** The room whose desk the host came from, or "". */
export const roomCode = asCode(new URLSearchParams(location.search).get("room") ?? "");

export const BLANK = "new";

/** `#ID` is a set. `#ID/SOURCE` is one that begins blank or as a copy, until it is saved. */
export const setInAddress = () => location.hash.slice(1);

export function begin(source: string): void {
  location.hash = `${newSetId()}/${source}`;
}
