import { asCode } from "../../../platform/net/api";

/** The room whose desk the host came from, or "". */
export const roomCode = asCode(new URLSearchParams(location.search).get("room") ?? "");

export { BLANK, begin } from "../../../screens/host/drafts/opening";
