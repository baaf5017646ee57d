import { useCallback, useState } from "preact/hooks";
import { whoami } from "../../../platform/net/api";
import { useFetched } from "../../../platform/net/useFetched";
import type { Whoami } from "../../../protocol";

/** Who is signed in, once the server has said so, and a way to ask again. */
export function useSession(): [Whoami | undefined, () => void] {
  const [asked, setAsked] = useState(1);
  const askAgain = useCallback(() => setAsked((times) => times + 1), []);
  return [useFetched(String(asked), whoami)?.value, askAgain];
}
