import { useEffect, useRef, useState } from "preact/hooks";
import { call, type Result } from "../../../../platform/net/api";
import { useApi } from "../../../../platform/net/query";
import type { Estimate, Occasion, OwnGame, Proposal } from "../../../../protocol";

const SETTLING_MS = 400;
const BUSY_MS = 3000;

async function askPlanner<T>(route: string, body: string): Promise<Result<T>> {
  const result = await call<T>("POST", `planner/${route}`, JSON.parse(body));
  if (result.refusal !== "too_fast") return result;
  await new Promise((resolve) => setTimeout(resolve, BUSY_MS));
  return { refusal: "unavailable" }; // Which is asked again.
}

export const useProposal = (occasion: Occasion) => useAnswer<Proposal>("plan", occasion);

export const useEstimate = (game: OwnGame | null) => useAnswer<Estimate>("estimate", game);

/**
 * Asks once the taps have stopped and the last question is answered, since the server plays one deck at a time.
 * Meanwhile the last answer stays, as `stale`, so that nothing jumps.
 */
function useAnswer<T>(route: string, question: object | null) {
  const wanted = question && JSON.stringify(question);
  const [asked, setAsked] = useState(wanted);
  const {
    data: fetched,
    isFetching,
    failureCount,
  } = useApi([route, asked], (body) => askPlanner<T>(route, body));
  const awaited = isFetching && failureCount === 0;
  useEffect(() => {
    if (awaited) return;
    const timer = setTimeout(() => setAsked(wanted), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [wanted, awaited]);

  const last = useRef(fetched);
  last.current = wanted ? (fetched ?? last.current) : undefined;
  return { value: last.current?.value, refusal: last.current?.refusal, stale: !fetched || asked !== wanted };
}
