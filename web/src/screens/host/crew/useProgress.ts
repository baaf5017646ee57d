import { useEffect, useState } from "preact/hooks";
import type { CrewProgress } from "../../../protocol";
import { followInvitation } from "./api";

const ASK_EVERY_MS = 700;

/** How an invitation is getting on, until it is taken up or has lapsed. Null before the first answer. */
export function useProgress(id: string): CrewProgress | "lapsed" | null {
  const [progress, setProgress] = useState<CrewProgress | "lapsed" | null>(null);
  useEffect(() => {
    let following = true;
    const follow = async () => {
      if (!following) return;
      const { value, refusal } = await followInvitation(id);
      const lapsed = refusal && refusal !== "unavailable";
      if (value || lapsed) setProgress(value ?? "lapsed");
      if (!lapsed && !value?.enlisted) setTimeout(follow, ASK_EVERY_MS);
    };
    follow();
    return () => {
      following = false;
    };
  }, [id]);
  return progress;
}
