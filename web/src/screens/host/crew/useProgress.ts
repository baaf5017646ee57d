import type { Result } from "../../../platform/net/api";
import { usePoll } from "../../../platform/net/query";
import type { CrewProgress } from "../../../protocol";
import { followInvitation } from "./api";

const ASK_EVERY_MS = 700;

type Progress = CrewProgress | "lapsed";

async function read(id: string): Promise<Result<Progress>> {
  const result = await followInvitation(id);
  return result.refusal && result.refusal !== "unavailable" ? { value: "lapsed" } : result;
}

const isOver = (progress: Progress) => progress === "lapsed" || Boolean(progress.enlisted);

/** How an invitation is getting on, until it is taken up or has lapsed. Null before the first answer. */
export const useProgress = (id: string) => usePoll(["progress", id], read, ASK_EVERY_MS, isOver) ?? null;
