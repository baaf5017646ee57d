import { whoami } from "../../../platform/net/api";
import { reset, useApi } from "../../../platform/net/query";
import type { Whoami } from "../../../protocol";

const askAgain = () => reset("session");

/** Who is signed in, once the server has said so, and a way to ask again. */
export function useSession(): [Whoami | undefined, () => void] {
  return [useApi(["session", "mine"], whoami).data?.value, askAgain];
}
