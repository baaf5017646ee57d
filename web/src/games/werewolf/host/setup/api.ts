import { useEffect, useRef, useState } from "preact/hooks";
import { call, type Result } from "../../../../platform/net/api";
import { useApi } from "../../../../platform/net/query";
import type { Estimate, Occasion, OwnGame, Proposal } from "../../../../protocol";

const SETTLING_MS = 250;
const BUSY_MS = 3000;

const askPlan = (body: string) => call<Proposal>("POST", "planner/plan", JSON.parse(body));

async function askEstimate(body: string): Promise<Result<Estimate>> {
  const result = await call<Estimate>("POST", "planner/estimate", JSON.parse(body));
  if (result.refusal !== "too_fast") return result;
  await new Promise((resolve) => setTimeout(resolve, BUSY_MS));
  return { refusal: "unavailable" }; // Which is asked again.
}

export const useProposal = (occasion: Occasion) => useAnswer("plan", occasion, askPlan);

export const useEstimate = (game: OwnGame | null) => useAnswer("estimate", game, askEstimate);

/** Asks once the taps have stopped. Meanwhile the last answer stays, as `stale`, so that nothing jumps. */
function useAnswer<T>(name: string, question: object | null, ask: (body: string) => Promise<Result<T>>) {
  const wanted = question && JSON.stringify(question);
  const [asked, setAsked] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(wanted), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  const fetched = useApi([name, asked], ask).data;
  const last = useRef(fetched);
  last.current = wanted ? (fetched ?? last.current) : undefined;
  return { value: last.current?.value, refusal: last.current?.refusal, stale: !fetched || asked !== wanted };
}
